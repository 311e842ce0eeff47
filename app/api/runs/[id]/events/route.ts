import { requestedRun } from "@/lib/service/http/authorize";
import { progressResponse } from "@/lib/service/http/progress-stream";
import { route } from "@/lib/service/http/route";

export const maxDuration = 300;

export const GET = route<{ id: string }>(async (request, { id }) => {
  const run = await requestedRun(request, id);
  return progressResponse(run.id, request);
});
