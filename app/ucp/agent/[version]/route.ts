import { agentProfile } from "@/lib/extract/protocols/agent-profile";
import { ucpSigner } from "@/lib/net/ucp-signature";
import { UCP_VERSIONS, ucpVersionSchema } from "@/lib/run/protocol-evidence";
import { ServiceError } from "@/lib/service/errors";
import { route } from "@/lib/service/http/route";
import { settings } from "@/lib/service/settings";

export const GET = route<{ version: string }>(async (_request, { version }) => {
  const known = ucpVersionSchema.safeParse(version);
  if (!known.success) throw new ServiceError(404, "not_found", `We have profiles for UCP ${UCP_VERSIONS.join(", ")}.`);
  const { SIGNING_KEY } = settings();
  const profile = agentProfile(known.data, SIGNING_KEY ? ucpSigner(SIGNING_KEY).publicKey : undefined);
  return Response.json(profile, { headers: { "cache-control": "public, max-age=3600" } });
});
