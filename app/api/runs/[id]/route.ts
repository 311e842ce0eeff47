import { requestedRun } from "@/lib/service/http/authorize";
import { route } from "@/lib/service/http/route";

export const GET = route<{ id: string }>(async (request, { id }) => {
  const { state, document } = await requestedRun(request, id);
  return Response.json({ id, state, run: document });
});
