import { route } from "@/lib/service/http/route";
import { identifyMember } from "@/lib/service/viewers/identify";
import { listWatches } from "@/lib/service/watches/view";

export const GET = route(async (request) => {
  return Response.json({ watches: await listWatches(await identifyMember(request.headers)) });
});
