import { isObject, type JsonObject, listOf, parseJson } from "./json";
import { resolveUrl } from "./url";

export interface UcpManifest {
  version: string | null;
  services: string[];
  transports: string[];
  capabilities: string[];
  checkout: boolean;
  mcpEndpoint: string | null;
  restEndpoint: string | null;
}

interface Binding {
  transport: string;
  endpoint: string | null;
}

const SHOPPING = "dev.ucp.shopping";
const TRANSPORTS = ["rest", "mcp", "a2a", "embedded"];

/** What `/.well-known/ucp` offers, in any published version. It does not judge conformance. Null: not a manifest. */
export function readUcpManifest(text: string): UcpManifest | null {
  const document = parseJson(text);
  if (!isObject(document) || !isObject(document.ucp)) return null;
  const { ucp } = document;
  const services = isObject(ucp.services) ? ucp.services : {};
  const shoppingFirst = [services[SHOPPING], ...Object.values(services)];
  const bindings = shoppingFirst.flatMap(listOf).filter(isObject).flatMap(bindingsOf);
  const endpointOf = (transport: string): string | null =>
    bindings.find((binding) => binding.transport === transport && binding.endpoint)?.endpoint ?? null;
  const capabilities = capabilityNames(ucp.capabilities);
  return {
    version: typeof ucp.version === "string" ? ucp.version : null,
    services: Object.keys(services),
    transports: [...new Set(bindings.map((binding) => binding.transport))],
    capabilities,
    checkout: capabilities.includes(`${SHOPPING}.checkout`),
    mcpEndpoint: endpointOf("mcp"),
    restEndpoint: endpointOf("rest"),
  };
}

/** Version 2026-01-11 has one object with a member per transport; later ones have one entry per transport. */
function bindingsOf(service: JsonObject): Binding[] {
  const binding = (transport: string, { endpoint }: JsonObject): Binding => ({
    transport,
    endpoint: typeof endpoint === "string" ? resolveUrl(endpoint) : null,
  });
  if (typeof service.transport === "string") return [binding(service.transport.toLowerCase(), service)];
  return TRANSPORTS.flatMap((transport) => {
    const member = service[transport];
    return isObject(member) ? [binding(transport, member)] : [];
  });
}

function capabilityNames(capabilities: unknown): string[] {
  if (isObject(capabilities)) return Object.keys(capabilities);
  return listOf(capabilities).flatMap((entry) =>
    isObject(entry) && typeof entry.name === "string" ? [entry.name] : [],
  );
}
