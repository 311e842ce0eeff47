import { DELIVERIES_LISTED, listDeliveries } from "@/lib/service/alerts/list-deliveries";
import { route } from "@/lib/service/http/route";
import { identifyMember } from "@/lib/service/viewers/identify";

export const GET = route(async (request) => {
  const member = await identifyMember(request.headers);
  return Response.json({ deliveries: await listDeliveries(member, { take: DELIVERIES_LISTED }) });
});
