import { wayInSchema } from "@/lib/consent/way-in";
import { readJson } from "@/lib/service/http/body";
import { route } from "@/lib/service/http/route";
import { removeWayIn, saveWayIn } from "@/lib/service/stores/way-in";
import { identifyMember } from "@/lib/service/viewers/identify";

export const PUT = route<{ id: string }>(async (request, { id }) => {
  await saveWayIn(await identifyMember(request.headers), id, await readJson(request, wayInSchema));
  return new Response(null, { status: 204 });
});

export const DELETE = route<{ id: string }>(async (request, { id }) => {
  await removeWayIn(await identifyMember(request.headers), id);
  return new Response(null, { status: 204 });
});
