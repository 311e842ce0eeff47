import { route } from "@/lib/service/http/route";
import { revokeShare, shareRun } from "@/lib/service/reports/share";
import { identifyMember } from "@/lib/service/viewers/identify";

export const PUT = route<{ id: string }>(async (request, { id }) => {
  return Response.json({ share_url: await shareRun(await identifyMember(request.headers), id) });
});

export const DELETE = route<{ id: string }>(async (request, { id }) => {
  await revokeShare(await identifyMember(request.headers), id);
  return new Response(null, { status: 204 });
});
