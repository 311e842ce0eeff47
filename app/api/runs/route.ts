import { parseInput } from "@/lib/service/errors";
import { route } from "@/lib/service/http/route";
import { listRuns } from "@/lib/service/stores/history";
import { historyQuerySchema } from "@/lib/service/stores/schemas";
import { identifyMember } from "@/lib/service/viewers/identify";

export const GET = route(async (request) => {
  const member = await identifyMember(request.headers);
  const query = parseInput(historyQuerySchema, Object.fromEntries(new URL(request.url).searchParams));
  return Response.json(await listRuns(member, query));
});
