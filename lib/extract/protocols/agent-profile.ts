import type { UcpVersion } from "@/lib/run/protocol-evidence";
import type { JsonObject } from "../json";
import { isSinceApril, SHOPPING } from "./ucp-versions";

export function agentProfileUrl(appUrl: string, version: string): string {
  return new URL(`${appUrl.replace(/\/+$/, "")}/ucp/agent/${version}`).href;
}

/** What we tell a store that we can do. It has no payment handler, as we never pay. */
export function agentProfile(version: UcpVersion, publicKey?: JsonObject): JsonObject {
  const site = `https://ucp.dev/${version}`;
  const names = isSinceApril(version) ? ["checkout", "cart", "catalog.search"] : ["checkout"];
  const capabilities = names.map((name) => ({
    name: `${SHOPPING}.${name}`,
    version,
    spec: `${site}/specification/${name.replace(".", "/")}`,
    schema: `${site}/schemas/shopping/${name.replace(".", "_")}.json`,
  }));
  const service = { version, spec: `${site}/specification/overview` };
  const keys = publicKey && { [version === "2026-08-25" ? "keys" : "signing_keys"]: [publicKey] };
  if (version === "2026-01-11") return { ucp: { version, services: { [SHOPPING]: service }, capabilities }, ...keys };
  const transports = [
    { ...service, transport: "rest", schema: `${site}/services/shopping/rest.openapi.json` },
    { ...service, transport: "mcp", schema: `${site}/services/shopping/mcp.openrpc.json` },
  ];
  return {
    ucp: {
      version,
      // 2026-01-23 wants an endpoint for each service listed, and a caller has none.
      services: isSinceApril(version) ? { [SHOPPING]: transports } : {},
      capabilities: Object.fromEntries(capabilities.map(({ name, ...entry }) => [name, [entry]])),
      payment_handlers: {},
    },
    ...keys,
  };
}
