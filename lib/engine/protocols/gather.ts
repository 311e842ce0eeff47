import type { CatalogProduct } from "@/lib/run/deep-catalog";
import { type ProtocolEvidence, protocolEvidenceSchema } from "@/lib/run/protocol-evidence";
import { type Audit, part } from "../deep/audit";
import { callerOf } from "./caller";
import { withClient } from "./client";
import { discover } from "./discovery";
import { probeAcp } from "./probe-acp";
import { probeUcp } from "./probe-ucp";
import { goodsFrom } from "./throwaway";

/** Finds which protocols the store declares, and gives each one throwaway session. */
export function gatherProtocols(audit: Audit, sample: CatalogProduct[]): Promise<ProtocolEvidence> {
  const { session, walk } = audit;
  const sampled = goodsFrom(sample);
  const walked = walk.routes?.goods;
  // With no feed, the id in the walk's own add form is a better guess than a SKU.
  const goods = !sampled?.variant_id && walked?.variant_id && !walked.sold_out ? { ...walked, options: [] } : sampled;
  return part(audit, "protocols", protocolEvidenceSchema, () =>
    withClient(callerOf(audit), async (client) => ({
      ucp: await probeUcp(session, client, walk.home_url, goods),
      acp: await probeAcp(session, client, walk.home_url, goods),
      agent_card: (await discover(session, new URL("/.well-known/agent-card.json", walk.home_url).href)).exchange,
    })),
  );
}
