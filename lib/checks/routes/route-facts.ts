import type { ReadBlob } from "@/lib/run/blobs";
import type { ScanEvidence, WalkEvidence } from "@/lib/run/evidence";
import type { RouteResult } from "@/lib/run/route-result";
import type { UcpFacts } from "../facts/ucp-facts";
import { counted, listOf, shorten } from "../wording";
import { undecided } from "./ending";
import { judgeUcp } from "./judge-ucp";
import { judgeWebMcp } from "./judge-webmcp";

type Judged = Omit<RouteResult, "route" | "url">;

const TOOLS_NAMED = 4;

function untried(declared: string, wasAsked: boolean): Judged {
  if (wasAsked) return { ...undecided(null, declared, "The test ended before it was tried"), calls: [] };
  return {
    outcome: "not_tried",
    step: null,
    summary: `${declared}. No trial was asked for, so we made no call.`,
    calls: [],
  };
}

/** Each route that the store declares besides the browser, in the order that a verdict prefers. A scan tries none. */
export function readRoutes(
  evidence: ScanEvidence | WalkEvidence,
  { manifest, fetched }: UcpFacts,
  readBlob: ReadBlob,
): RouteResult[] {
  if (evidence.engine !== "walk" || !evidence.routes) return [];
  const { asked, tools, goods, ucp, webmcp } = evidence.routes;
  const routes: RouteResult[] = [];
  if (tools?.length) {
    const names = shorten(listOf(tools.slice(0, TOOLS_NAMED).map(({ name }) => name)));
    const declared = `Your product page offers ${counted(tools.length, "tool")}${tools.length > TOOLS_NAMED ? ", among them" : ":"} ${names}`;
    const url = evidence.log.find?.url ?? evidence.home_url;
    routes.push({ route: "webmcp", url, ...(webmcp ? judgeWebMcp(webmcp, goods) : untried(declared, asked)) });
  }
  if (manifest && fetched) {
    const url = ucp?.calls[0]?.exchange.url ?? fetched.exchange.url;
    routes.push({
      route: "ucp",
      url,
      ...(ucp ? judgeUcp(ucp, goods, readBlob) : untried("Your store serves a UCP profile", asked)),
    });
  }
  return routes;
}
