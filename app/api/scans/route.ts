import { readJson } from "@/lib/service/http/body";
import { clientAddress } from "@/lib/service/http/client-address";
import { acceptedResponse } from "@/lib/service/http/responses";
import { route } from "@/lib/service/http/route";
import { scanRequestSchema } from "@/lib/service/runs/schemas";
import { startScan } from "@/lib/service/runs/start-scan";
import { identifyViewer } from "@/lib/service/viewers/identify";

export const POST = route(async (request) => {
  const { url } = await readJson(request, scanRequestSchema);
  const viewer = await identifyViewer(request.headers);
  const userId = viewer.role !== "visitor" && viewer.via === "api-key" ? viewer.userId : null;
  return acceptedResponse(await startScan({ url, userId, client: clientAddress(request.headers) }));
});
