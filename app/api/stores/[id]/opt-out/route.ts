import { optIn, optOut } from "@/lib/service/consent/opt-outs";
import { route } from "@/lib/service/http/route";
import { identifyMember } from "@/lib/service/viewers/identify";

export const PUT = route<{ id: string }>(async (request, { id }) => {
  await optOut(await identifyMember(request.headers), id);
  return new Response(null, { status: 204 });
});

export const DELETE = route<{ id: string }>(async (request, { id }) => {
  await optIn(await identifyMember(request.headers), id);
  return new Response(null, { status: 204 });
});
