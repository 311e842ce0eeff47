import { acceptedResponse } from "@/lib/service/http/responses";
import { route } from "@/lib/service/http/route";
import { requestRetest } from "@/lib/service/retests/request";
import { identifyViewer } from "@/lib/service/viewers/identify";

export const POST = route<{ id: string }>(async (request, { id }) => {
  const query = new URL(request.url).searchParams;
  const retest = { runId: id, share: query.get("share"), scanOnly: query.get("kind") === "scan" };
  return acceptedResponse(await requestRetest(await identifyViewer(request.headers), retest));
});
