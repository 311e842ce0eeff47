import { sendTest } from "@/lib/service/alerts/channels";
import { route } from "@/lib/service/http/route";
import { identifyMember } from "@/lib/service/viewers/identify";

export const POST = route<{ id: string }>(async (request, { id }) => {
  return Response.json(await sendTest(await identifyMember(request.headers), id));
});
