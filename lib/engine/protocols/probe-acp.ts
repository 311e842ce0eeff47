import type { JsonObject } from "@/lib/extract/json";
import { acpOfferSchema, isAcpDiscovery } from "@/lib/extract/protocols/acp";
import { resolveUrl } from "@/lib/extract/url";
import { ACP_VERSION, type Binding, type ProtocolProbe } from "@/lib/run/protocol-evidence";
import type { Session } from "../session";
import type { ProtocolClient } from "./client";
import { discover } from "./discovery";
import { idFromFeed } from "./item-ids";
import { type Goods, NO_ITEM_ID, notTried, type Tried, trySession } from "./throwaway";

async function tryAcp(
  session: Session,
  client: ProtocolClient,
  found: JsonObject,
  goods: Goods | null,
): Promise<Tried> {
  const { protocol, api_base_url, transports, capabilities } = acpOfferSchema.parse(found);
  const endpoint = resolveUrl(api_base_url);
  if (![protocol.version, ...protocol.supported_versions].includes(ACP_VERSION)) {
    return notTried(`The store does not offer ACP ${ACP_VERSION}, the version that we know.`);
  }
  if (!endpoint || !transports.includes("rest") || !capabilities.services.includes("checkout")) {
    return notTried("The store offers no ACP checkout over REST.");
  }
  if (!session.wayIn.acpToken) return notTried("An ACP session needs the merchant's token, and we were given none.");
  const binding: Binding = { protocol: "ACP", version: ACP_VERSION, transport: "rest", resource: "checkout", endpoint };
  const item = goods && idFromFeed(binding, goods);
  if (!item) return notTried(NO_ITEM_ID);
  session.progress("protocols", "Trying the store's ACP endpoint");
  return trySession(client, [binding], item, goods.currency);
}

export async function probeAcp(
  session: Session,
  client: ProtocolClient,
  homeUrl: string,
  goods: Goods | null,
): Promise<ProtocolProbe> {
  const { exchange, document } = await discover(session, new URL("/.well-known/acp.json", homeUrl).href);
  const tried = isAcpDiscovery(document) ? await tryAcp(session, client, document, goods) : notTried(null);
  return { discovery: exchange, ...tried };
}
