import { listAnnotations } from "@/lib/service/disputes/annotations";
import { requestedRun } from "@/lib/service/http/authorize";
import { route } from "@/lib/service/http/route";

export const GET = route<{ id: string }>(async (request, { id }) => {
  const { state, document } = await requestedRun(request, id);
  const annotations = await listAnnotations(id);
  return Response.json({ id, state, run: document, ...(annotations.length > 0 && { annotations }) });
});
