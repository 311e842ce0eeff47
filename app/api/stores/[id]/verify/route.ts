import { mailClaimLink } from "@/lib/service/claims/by-mail";
import { verifyClaim } from "@/lib/service/claims/verify";
import { readJson } from "@/lib/service/http/body";
import { route } from "@/lib/service/http/route";
import { showStore } from "@/lib/service/stores/list";
import { verifyRequestSchema } from "@/lib/service/stores/schemas";
import { identifyMember } from "@/lib/service/viewers/identify";

export const POST = route<{ id: string }>(async (request, { id }) => {
  const member = await identifyMember(request.headers);
  const proof = await readJson(request, verifyRequestSchema);
  if (proof.method === "mail") await mailClaimLink(member, id, proof.address);
  else await verifyClaim(member, id, proof.method);
  return Response.json(await showStore(member, id), { status: proof.method === "mail" ? 202 : 200 });
});
