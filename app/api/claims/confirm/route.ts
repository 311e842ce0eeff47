import { confirmClaimLink } from "@/lib/service/claims/by-mail";
import { readJson } from "@/lib/service/http/body";
import { route } from "@/lib/service/http/route";
import { showStore } from "@/lib/service/stores/list";
import { confirmRequestSchema } from "@/lib/service/stores/schemas";
import { identifyMember } from "@/lib/service/viewers/identify";

export const POST = route(async (request) => {
  const member = await identifyMember(request.headers);
  const { token } = await readJson(request, confirmRequestSchema);
  return Response.json(await showStore(member, await confirmClaimLink(member, token)));
});
