import type { UcpManifest } from "@/lib/extract/ucp-manifest";
import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { OFFER_UCP } from "../recipes/crawler-file-recipes";
import { neverAsked, stopped } from "../verdicts";
import { listOf, sentences, shorten } from "../wording";

export const ucpDiscovery: CheckDefinition = {
  id: "ucp_discovery",
  title: "Agent checkout channel (UCP)",
  passesWhen:
    "A manifest at /.well-known/ucp offers checkout and names an endpoint, and its MCP endpoint answers a GET. Having no manifest is not a fault.",
  run: judgeDiscovery,
  recipe: () => OFFER_UCP,
};

function judgeDiscovery(facts: Facts): Verdict {
  const { fetched, manifest, endpoint } = facts.ucp;
  if (!fetched) return neverAsked(facts, "a UCP manifest", new URL("/.well-known/ucp", facts.robots.home.url).href);
  const { url, at } = fetched.exchange;
  if (fetched.state === "closed" || fetched.state === "unmeasured") return stopped(fetched, at);
  if (!manifest) {
    const seen =
      fetched.state === "done" ? "/.well-known/ucp answered, but not with a manifest" : fetched.obstacle.detail;
    const evidence = sentences(
      "We found no UCP manifest, the optional file that lets agents buy without a browser",
      seen,
    );
    return { result: "na", evidence, url, at, measured: { manifest: false } };
  }
  const reachable = endpoint ? endpoint.state !== "unusable" : manifest.restEndpoint !== null;
  const { version, services, transports, checkout, mcpEndpoint } = manifest;
  return {
    result: reachable && checkout ? "pass" : "warn",
    evidence: sentences(
      ...describe(manifest),
      endpoint ? `${endpoint.detail} Only a GET request was tried` : "It names no MCP endpoint",
    ),
    url,
    at,
    measured: {
      manifest: true,
      version,
      services,
      transports,
      checkout,
      endpoint: mcpEndpoint,
      endpoint_status: endpoint?.status ?? null,
    },
  };
}

function describe({ version, services, transports, checkout }: UcpManifest): string[] {
  const named = (names: string[]): string => shorten(listOf(names)) || "none";
  return [
    `Your store serves a UCP manifest${version ? `, version ${shorten(version, 20)}` : " with no version"}`,
    `Services: ${named(services)}`,
    `Transports: ${named(transports)}`,
    checkout ? "It offers checkout" : "It does not offer checkout",
  ];
}
