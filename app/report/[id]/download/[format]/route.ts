import { type Errand, linkedRoute } from "@/app/problem-page";
import { clientAddress } from "@/lib/service/http/client-address";
import { requireVisibleRun } from "@/lib/service/reports/access";
import { identifyViewer } from "@/lib/service/viewers/identify";
import { withShare } from "../../paths";
import { downloadResponse } from "../download";

export const maxDuration = 120;

function errand({ id }: { id: string }, query: URLSearchParams): Errand {
  const path = withShare(`/report/${encodeURIComponent(id)}`, query.get("share"));
  return { failure: "We could not give you this file", back: { label: "Back to the report", path } };
}

export const GET = linkedRoute<{ id: string; format: string }>(errand, async (request, { id, format }) => {
  const viewer = await identifyViewer(request.headers);
  const { run } = await requireVisibleRun(id, viewer, new URL(request.url).searchParams.get("share"));
  return downloadResponse(run, format, { viewer, client: clientAddress(request.headers) });
});
