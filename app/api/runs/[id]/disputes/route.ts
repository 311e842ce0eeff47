import { openDispute } from "@/lib/service/disputes/open";
import { disputeRequestSchema } from "@/lib/service/disputes/schemas";
import { readJson } from "@/lib/service/http/body";
import { route } from "@/lib/service/http/route";
import { identifyMember } from "@/lib/service/viewers/identify";

export const POST = route<{ id: string }>(async (request, { id }) => {
  const member = await identifyMember(request.headers);
  return Response.json(await openDispute(member, id, await readJson(request, disputeRequestSchema)), { status: 202 });
});
