import { readQuery } from "@/lib/service/http/body";
import { route } from "@/lib/service/http/route";
import { listRuns } from "@/lib/service/stores/history";
import { historyQuerySchema } from "@/lib/service/stores/schemas";
import { identifyMember } from "@/lib/service/viewers/identify";

export const GET = route(async (request) => {
  const member = await identifyMember(request.headers);
  const query = readQuery(request, historyQuerySchema);
  return Response.json(await listRuns(member, query));
});
