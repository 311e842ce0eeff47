import { clientAddress } from "@/lib/service/http/client-address";
import { route } from "@/lib/service/http/route";
import { requireVisibleRun } from "@/lib/service/reports/access";
import { identifyViewer } from "@/lib/service/viewers/identify";
import { downloadResponse } from "../download";

export const maxDuration = 120;

export const GET = route<{ id: string; format: string }>(async (request, { id, format }) => {
  const viewer = await identifyViewer(request.headers);
  const { run } = await requireVisibleRun(id, viewer, new URL(request.url).searchParams.get("share"));
  return downloadResponse(run, format, { viewer, client: clientAddress(request.headers) });
});
