import { listedVariants } from "@/lib/extract/protocols/ucp-catalog";
import type { Binding, ProtocolEvidence } from "@/lib/run/protocol-evidence";
import type { Session } from "../session";
import type { Called, ProtocolClient } from "./client";
import { discover } from "./discovery";
import { type ItemId, idFromFeed, idInCatalog } from "./item-ids";
import { NO_PROFILE } from "./profile-host";
import { type Goods, NO_ITEM_ID, notTried, trySession } from "./throwaway";
import { manifestOf, NOTHING_TO_CALL, readUcpOffer, UNKNOWN_VERSION } from "./ucp-offer";

const NOTHING_FOUND = { profile: null, agent_profile_url: null, bindings: [], can_search: false, searches: [] };

function itemFor(binding: Binding, goods: Goods | null, search: Called | null): ItemId | null {
  const variants = search?.document ? listedVariants(search.document) : [];
  const onSale = variants.find(({ available }) => available !== false);
  const own = goods && idInCatalog(variants, goods);
  if (own?.isListed) return own;
  return onSale ? { id: onSale.id, isListed: true } : goods && idFromFeed(binding, goods);
}

export async function probeUcp(
  session: Session,
  client: ProtocolClient,
  homeUrl: string,
  goods: Goods | null,
): Promise<ProtocolEvidence["ucp"]> {
  const found = await discover(session, new URL("/.well-known/ucp", homeUrl).href);
  const unprobed = { ...NOTHING_FOUND, discovery: found.exchange };
  if (!manifestOf(found)) return { ...unprobed, ...notTried(null) };
  const offer = await readUcpOffer(session, found);
  if (!offer) return { ...unprobed, ...notTried(UNKNOWN_VERSION) };
  const [first] = offer.bindings;
  if (!first) return { ...unprobed, ...offer, ...notTried(NOTHING_TO_CALL) };
  const offered = { ...unprobed, ...offer, agent_profile_url: client.profile.urlFor(first.version) };
  if (!offered.agent_profile_url) return { ...offered, ...notTried(NO_PROFILE) };
  session.progress("protocols", "Trying the store's UCP endpoint");
  const search = offer.can_search && goods?.name ? await client.search(first, goods.name) : null;
  const item = itemFor(first, goods, search);
  const tried = item ? await trySession(client, offer.bindings, item, goods?.currency ?? null) : notTried(NO_ITEM_ID);
  return { ...offered, searches: search ? [search.call] : [], ...tried };
}
