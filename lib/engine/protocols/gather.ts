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
  const goods = goodsFrom(sample);
  return part(audit, "protocols", protocolEvidenceSchema, () =>
    withClient(callerOf(audit), async (client) => ({
      ucp: await probeUcp(session, client, walk.home_url, goods),
      acp: await probeAcp(session, client, walk.home_url, goods),
      agent_card: (await discover(session, new URL("/.well-known/agent-card.json", walk.home_url).href)).exchange,
    })),
  );
}
