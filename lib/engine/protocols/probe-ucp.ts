import { isObject } from "@/lib/extract/json";
import { agentProfileUrl } from "@/lib/extract/protocols/agent-profile";
import { listedVariants } from "@/lib/extract/protocols/ucp-catalog";
import { isSinceApril, SHOPPING } from "@/lib/extract/protocols/ucp-versions";
import { readUcpManifest, type UcpManifest } from "@/lib/extract/ucp-manifest";
import { type Binding, type ProtocolEvidence, UCP_VERSIONS, ucpVersionSchema } from "@/lib/run/protocol-evidence";
import type { Session } from "../session";
import type { Called, Caller, ProtocolClient } from "./client";
import { type Discovered, discover } from "./discovery";
import { type ItemId, idFromFeed, idInCatalog } from "./item-ids";
import { type Goods, NO_ITEM_ID, notTried, trySession } from "./throwaway";

const NOTHING_FOUND = { profile: null, agent_profile_url: null, bindings: [], can_search: false, searches: [] };

const manifestOf = ({ document }: Discovered): UcpManifest | null => readUcpManifest(JSON.stringify(document));
const isKnown = (found: Discovered): boolean => ucpVersionSchema.safeParse(manifestOf(found)?.version).success;

/** The store's profile, or the newest older one that it names when its version is unknown to us. */
async function knownProfile(session: Session, found: Discovered): Promise<Discovered | null> {
  if (isKnown(found)) return found;
  const older = isObject(found.document?.ucp) ? found.document.ucp.supported_versions : null;
  const url = UCP_VERSIONS.map((version) => isObject(older) && older[version]).find(Boolean);
  const fetched = typeof url === "string" && URL.canParse(url) ? await discover(session, url, true) : null;
  return fetched && isKnown(fetched) ? fetched : null;
}

/** Checkouts first, as they have more rules to keep. */
function bindingsOf({ capabilities, restEndpoint, mcpEndpoint }: UcpManifest, version: string): Binding[] {
  const resources: Binding["resource"][] = isSinceApril(version) ? ["checkout", "cart"] : ["checkout"];
  const endpoints = [["rest", restEndpoint] as const, ["mcp", mcpEndpoint] as const];
  return resources
    .filter((resource) => capabilities.includes(`${SHOPPING}.${resource}`))
    .flatMap((resource) =>
      endpoints.flatMap(([transport, endpoint]) =>
        endpoint ? [{ protocol: "UCP" as const, version, transport, resource, endpoint }] : [],
      ),
    );
}

function itemFor(binding: Binding, goods: Goods | null, search: Called | null): ItemId | null {
  const variants = search?.document ? listedVariants(search.document) : [];
  const onSale = variants.find(({ available }) => available !== false);
  const own = goods && idInCatalog(variants, goods);
  if (own?.isListed) return own;
  return onSale ? { id: onSale.id, isListed: true } : goods && idFromFeed(binding, goods);
}

export async function probeUcp(
  { session, options }: Caller,
  client: ProtocolClient,
  homeUrl: string,
  goods: Goods | null,
): Promise<ProtocolEvidence["ucp"]> {
  const found = await discover(session, new URL("/.well-known/ucp", homeUrl).href);
  const unprobed = { ...NOTHING_FOUND, discovery: found.exchange };
  if (!manifestOf(found)) return { ...unprobed, ...notTried(null) };
  const profile = await knownProfile(session, found);
  const manifest = profile && manifestOf(profile);
  if (!manifest?.version) return { ...unprobed, ...notTried("The store declares no version of UCP that we know.") };
  const bindings = bindingsOf(manifest, manifest.version);
  const [first] = bindings;
  const can_search = isSinceApril(manifest.version) && manifest.capabilities.includes(`${SHOPPING}.catalog.search`);
  const agent_profile_url = agentProfileUrl(options.appUrl, manifest.version);
  const offered = { ...unprobed, profile: profile?.exchange ?? null, agent_profile_url, bindings, can_search };
  if (!first) return { ...offered, ...notTried("The profile offers no cart or checkout over REST or MCP.") };
  session.progress("protocols", "Trying the store's UCP endpoint");
  const search = can_search && goods?.name ? await client.search(first, goods.name) : null;
  const item = itemFor(first, goods, search);
  const tried = item ? await trySession(client, bindings, item, goods?.currency ?? null) : notTried(NO_ITEM_ID);
  return { ...offered, searches: search ? [search.call] : [], ...tried };
}
