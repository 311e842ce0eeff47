import { readJson } from "@/lib/service/http/body";
import { route } from "@/lib/service/http/route";
import { identifyMember } from "@/lib/service/viewers/identify";
import { removeWatch, setWatch } from "@/lib/service/watches/manage";
import { watchRequestSchema } from "@/lib/service/watches/schemas";
import { showWatch } from "@/lib/service/watches/view";

export const GET = route<{ id: string }>(async (request, { id }) => {
  return Response.json(await showWatch(await identifyMember(request.headers), id));
});

export const PUT = route<{ id: string }>(async (request, { id }) => {
  const member = await identifyMember(request.headers);
  await setWatch(member, id, await readJson(request, watchRequestSchema));
  return Response.json(await showWatch(member, id));
});

export const DELETE = route<{ id: string }>(async (request, { id }) => {
  await removeWatch(await identifyMember(request.headers), id);
  return new Response(null, { status: 204 });
});
