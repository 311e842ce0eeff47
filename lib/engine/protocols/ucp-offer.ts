import { isObject } from "@/lib/extract/json";
import { isSinceApril, SHOPPING } from "@/lib/extract/protocols/ucp-versions";
import { readUcpManifest, type UcpManifest } from "@/lib/extract/ucp-manifest";
import type { Exchange } from "@/lib/run/exchange";
import { type Binding, UCP_VERSIONS, ucpVersionSchema } from "@/lib/run/protocol-evidence";
import type { Session } from "../session";
import { type Discovered, discover } from "./discovery";

/** What a store's UCP profile lets us do. */
export interface UcpOffer {
  profile: Exchange | null;
  bindings: Binding[];
  can_search: boolean;
}

export const UNKNOWN_VERSION = "The store declares no version of UCP that we know.";
export const NOTHING_TO_CALL = "The profile offers no cart or checkout over REST or MCP.";

export const manifestOf = ({ document }: Discovered): UcpManifest | null => readUcpManifest(JSON.stringify(document));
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

/** Null when the store speaks no version that we know. */
export async function readUcpOffer(session: Session, found: Discovered): Promise<UcpOffer | null> {
  const profile = await knownProfile(session, found);
  const manifest = profile && manifestOf(profile);
  if (!profile || !manifest?.version) return null;
  return {
    profile: profile.exchange,
    bindings: bindingsOf(manifest, manifest.version),
    can_search: isSinceApril(manifest.version) && manifest.capabilities.includes(`${SHOPPING}.catalog.search`),
  };
}
