import { removeChannel } from "@/lib/service/alerts/channels";
import { route } from "@/lib/service/http/route";
import { identifyMember } from "@/lib/service/viewers/identify";

export const DELETE = route<{ id: string }>(async (request, { id }) => {
  await removeChannel(await identifyMember(request.headers), id);
  return new Response(null, { status: 204 });
});
