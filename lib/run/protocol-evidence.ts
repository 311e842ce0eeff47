import { z } from "zod";
import { exchangeSchema } from "./exchange";

/** Newest first. */
export const UCP_VERSIONS = ["2026-08-25", "2026-04-08", "2026-01-23", "2026-01-11"] as const;
export const ucpVersionSchema = z.enum(UCP_VERSIONS);
export type UcpVersion = z.infer<typeof ucpVersionSchema>;
export const ACP_VERSION = "2026-04-17";
export const AP2_VERSION = "0.2.0";

/** One way to hold goods at a store's endpoint. */
export const bindingSchema = z.object({
  protocol: z.enum(["UCP", "ACP"]),
  version: z.string(),
  transport: z.enum(["rest", "mcp"]),
  resource: z.enum(["cart", "checkout"]),
  endpoint: z.string(),
});
export type Binding = z.infer<typeof bindingSchema>;

export const protocolCallSchema = z.object({
  /** `reread` follows the cancellation. */
  action: z.enum(["search", "create", "read", "update", "cancel", "reread"]),
  transport: bindingSchema.shape.transport,
  exchange: exchangeSchema,
});
export type ProtocolCall = z.infer<typeof protocolCallSchema>;

/** One try to open, read and cancel a session with one item in it. */
const protocolSessionSchema = z.object({
  binding: bindingSchema,
  item_id: z.string(),
  /** The store itself gave this id as one on sale. Otherwise it is our guess, and a refusal of it proves nothing. */
  is_listed: z.boolean(),
  calls: z.array(protocolCallSchema),
});

const probeSchema = z.object({
  discovery: exchangeSchema,
  /** Later ones were tried only because the one before was closed to us. */
  sessions: z.array(protocolSessionSchema),
  /** Why no session was tried, for a shop owner. */
  not_tried: z.string().nullable(),
});
export type ProtocolProbe = z.infer<typeof probeSchema>;

export const protocolEvidenceSchema = z.object({
  ucp: probeSchema.extend({
    /** The profile that we went by: the store's own, or the older one that it names when we do not know its version. */
    profile: exchangeSchema.nullable(),
    /** Our own profile, which the store has to fetch. */
    agent_profile_url: z.string().nullable(),
    bindings: z.array(bindingSchema),
    can_search: z.boolean(),
    searches: z.array(protocolCallSchema),
  }),
  acp: probeSchema,
  /** `/.well-known/agent-card.json`, where an A2A agent declares AP2. */
  agent_card: exchangeSchema,
});
export type ProtocolEvidence = z.infer<typeof protocolEvidenceSchema>;
