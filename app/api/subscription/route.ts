import { route } from "@/lib/service/http/route";
import { refreshSubscription } from "@/lib/service/subscription/view";
import { identifyMember } from "@/lib/service/viewers/identify";

export const GET = route(async (request) => {
  return Response.json(await refreshSubscription(await identifyMember(request.headers)));
});
