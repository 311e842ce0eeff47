import { agentProfile } from "@/lib/extract/protocols/agent-profile";
import { UCP_VERSIONS, ucpVersionSchema } from "@/lib/run/protocol-evidence";
import { ServiceError } from "@/lib/service/errors";
import { route } from "@/lib/service/http/route";

export const GET = route<{ version: string }>(async (_request, { version }) => {
  const known = ucpVersionSchema.safeParse(version);
  if (!known.success) throw new ServiceError(404, "not_found", `We have profiles for UCP ${UCP_VERSIONS.join(", ")}.`);
  return Response.json(agentProfile(known.data), { headers: { "cache-control": "public, max-age=3600" } });
});
