import { AP2_VERSION } from "@/lib/run/protocol-evidence";
import { isObject, type JsonObject, listOf } from "../json";
import { readUcpManifest } from "../ucp-manifest";

const CAPABILITIES = ["dev.ucp.shopping.ap2_mandate", "dev.ucp.common.payment.ap2_mandate"];
const EXTENSIONS = new Map([
  ["https://github.com/google-agentic-commerce/ap2/v1", AP2_VERSION],
  ["https://github.com/google-agentic-commerce/ap2/tree/v0.1", "0.1.0"],
]);

export type Ap2Declaration = { in: "ucp"; hasKey: boolean } | { in: "agent_card"; version: string };

/** AP2 has no file of its own: it is declared in a UCP profile or on an A2A agent's card. */
export function readAp2Declaration(profile: JsonObject | null, card: JsonObject | null): Ap2Declaration | null {
  const capabilities = readUcpManifest(JSON.stringify(profile))?.capabilities ?? [];
  if (profile && CAPABILITIES.some((name) => capabilities.includes(name))) {
    const keys = [...listOf(profile.keys), ...listOf(profile.signing_keys)].filter(isObject);
    return { in: "ucp", hasKey: keys.some(({ kid, kty, use }) => kid && kty && use !== "enc") };
  }
  const extensions = listOf(isObject(card?.capabilities) ? card.capabilities.extensions : null).filter(isObject);
  const version = extensions.map(({ uri }) => EXTENSIONS.get(String(uri).toLowerCase())).find(Boolean);
  return version ? { in: "agent_card", version } : null;
}
