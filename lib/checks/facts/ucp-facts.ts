import { answerText } from "@/lib/extract/answer";
import { detectChallenge } from "@/lib/extract/challenge";
import { readUcpManifest, type UcpManifest } from "@/lib/extract/ucp-manifest";
import { phraseMatcher } from "@/lib/lexicon/phrases";
import type { ReadBlob } from "@/lib/run/blobs";
import type { StoreFiles } from "@/lib/run/evidence";
import { type Exchange, type Failure, isEndpointFailure } from "@/lib/run/exchange";
import { pathOf, sentences } from "../wording";
import { type Fetched, readFetched } from "./fetched";
import type { RobotsFacts } from "./robots-facts";
import signals from "./ucp-signals.json";

export interface EndpointProbe {
  state: "answers" | "unusable" | "unmeasured";
  status: number | null;
  /** A sentence. */
  detail: string;
}

export interface UcpFacts {
  /** Null when the manifest was never asked for. */
  fetched: Fetched | null;
  manifest: UcpManifest | null;
  /** Null unless the manifest names an MCP endpoint. */
  endpoint: EndpointProbe | null;
}

const WALL_ADDRESS = phraseMatcher(signals.wallAddresses);

export function readUcpFacts(files: StoreFiles, robots: RobotsFacts, readBlob: ReadBlob): UcpFacts {
  const fetched = files.ucp_manifest && readFetched(files.ucp_manifest, robots, readBlob);
  const manifest = fetched?.state === "done" ? readUcpManifest(answerText(fetched.answer)) : null;
  return { fetched, manifest, endpoint: manifest?.mcpEndpoint ? probe(files.ucp_endpoint) : null };
}

/** Two signals together: one that the store is Shopify's, and one that it points agents to UCP. */
export function hasShopifyPolicy(robotsText: string, shopifyHeaders: boolean, ucp: UcpFacts): boolean {
  const text = robotsText.toLowerCase();
  const mentions = (markers: readonly string[]): boolean => markers.some((marker) => text.includes(marker));
  return (
    (shopifyHeaders || mentions(signals.shopifyInRobots)) && (ucp.manifest !== null || mentions(signals.ucpInRobots))
  );
}

function probe(exchange: Exchange | null): EndpointProbe {
  if (!exchange?.response) return unanswered(exchange?.failure ?? null);
  const { status, headers } = exchange.response;
  const answered = (state: EndpointProbe["state"], how = ""): EndpointProbe => ({
    state,
    status,
    detail: `Its MCP endpoint answered ${status}${how}.`,
  });
  if (detectChallenge({ status, headers })) return answered("unusable", " with a bot challenge");
  if (status === 429) return answered("unmeasured", ", asking us to slow down");
  if (status >= 300 && status < 400) {
    const target = URL.parse(headers.location ?? "", exchange.url);
    // The query may hold a return address, and the host a shop's name, so only the path tells of a wall.
    const walled = target !== null && WALL_ADDRESS.within(target.pathname);
    return answered(walled ? "unusable" : "answers", `, a redirect${walled ? ` to ${pathOf(target.href)}` : ""}`);
  }
  return answered(status < 300 || signals.workingStatuses.includes(status) ? "answers" : "unusable");
}

function unanswered(failure: Failure | null): EndpointProbe {
  if (failure && isEndpointFailure(failure)) {
    return { state: "unusable", status: null, detail: sentences("Its MCP endpoint did not answer", failure.message) };
  }
  return {
    state: "unmeasured",
    status: null,
    detail: sentences("We could not try its MCP endpoint", failure?.message),
  };
}
