import { route } from "@/lib/service/http/route";
import { subscribe } from "@/lib/service/subscription/buy";
import { identifyMember } from "@/lib/service/viewers/identify";

export const POST = route(async (request) => {
  return Response.json({ url: await subscribe(await identifyMember(request.headers)) });
});
