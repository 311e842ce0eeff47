import { route } from "@/lib/service/http/route";
import { showStore } from "@/lib/service/stores/list";
import { removeStore } from "@/lib/service/stores/manage";
import { identifyMember } from "@/lib/service/viewers/identify";

export const GET = route<{ id: string }>(async (request, { id }) => {
  return Response.json(await showStore(await identifyMember(request.headers), id));
});

export const DELETE = route<{ id: string }>(async (request, { id }) => {
  await removeStore(await identifyMember(request.headers), id);
  return new Response(null, { status: 204 });
});
