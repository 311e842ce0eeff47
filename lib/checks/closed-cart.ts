import type { RouteResult } from "@/lib/run/route-result";
import { ROUTE_NAMES } from "@/lib/run/verdict";
import type { Verdict } from "./definition";
import type { Facts } from "./facts/facts";
import type { Stop } from "./facts/outcome";
import type { UcpFacts } from "./facts/ucp-facts";
import { SETUP_PATH } from "./fix-recipe";
import { causeOf } from "./routes/ending";
import { listOf, sentences } from "./wording";

type Tier = { tier: string | null; detail: string; cause?: string };

/** The one result that every check on the purchase takes when robots.txt closes the way. */
export function closedCart({ obstacle }: Stop, facts: Facts): Verdict {
  const { url, detail } = obstacle;
  const file = facts.robots.fileFor(url);
  const line = facts.robots.decide(facts.robots.ours, url).rule?.text ?? null;
  if (facts.shopifyPolicy) return shopifyPath(facts, { url, at: file.at }, detail);
  const setup = URL.parse(SETUP_PATH, facts.evidence.app_url)?.href ?? SETUP_PATH;
  return {
    result: "blocked_by_robots_policy",
    evidence: `${detail} We obey it, and did not go there. Our setup page (${SETUP_PATH}) shows the lines to change.`,
    url,
    at: file.at,
    measured: { cause: "robots_closed", closed_url: url, line, setup_url: setup },
  };
}

function shopifyPath({ ucp, routes, thresholds }: Facts, where: Pick<Verdict, "url" | "at">, closure: string): Verdict {
  const tried = tierByTrial(routes);
  const { tier, detail, cause = "shopify_policy" } = tried ?? tierOf(ucp);
  const policy =
    "This is Shopify's policy for all its stores, and no fault of yours: it sends agents to its own channels, UCP and WebMCP";
  const rule = thresholds.shopifyTiers.find((candidate) => candidate.tier === tier);
  if (!rule) return { ...where, result: "environment", evidence: sentences(closure, policy, detail) };
  return {
    ...where,
    result: "platform_protocol_path",
    credit: rule.credit,
    evidence: sentences(
      closure,
      policy,
      detail,
      `That earns ${rule.credit * 100}% of the credit, the tier where ${rule.when}`,
      !tried && "Only a GET request was tried, and no purchase",
    ),
    measured: {
      cause,
      tier: rule.tier,
      closed_url: where.url,
      endpoint_status: ucp.endpoint?.status ?? null,
    },
  };
}

/** Null where no route was tried. */
function tierByTrial(routes: readonly RouteResult[]): Tier | null {
  const tried = routes.filter(({ outcome }) => outcome !== "not_tried");
  const names = (outcome: string): string =>
    listOf(tried.flatMap((each) => (each.outcome === outcome ? ROUTE_NAMES[each.route] : [])));
  if (names("reached")) return { tier: "route_reached", detail: `We reached the checkout through ${names("reached")}` };
  const failure = tried.findLast(({ outcome }) => outcome === "failed");
  if (failure)
    return {
      tier: "routes_failed",
      detail: `We tried ${names("failed")}, and did not reach the checkout`,
      cause: causeOf(failure),
    };
  return tried.length > 0 ? { tier: null, detail: `Our trial of ${names("undecided")} proved nothing` } : null;
}

/** The tier is null when we could not measure it. */
function tierOf({ fetched, manifest, endpoint }: UcpFacts): Tier {
  if (!fetched) return { tier: null, detail: "The test ended before we asked for its UCP manifest." };
  if (fetched.state !== "done") {
    return { tier: fetched.state === "unmeasured" ? null : "no_manifest", detail: fetched.obstacle.detail };
  }
  if (!manifest)
    return { tier: "no_manifest", detail: "/.well-known/ucp answered with something other than a manifest." };
  if (!endpoint) return { tier: "no_mcp_endpoint", detail: "A manifest is served." };
  const tier = { answers: "endpoint_answers", unusable: "endpoint_unusable", unmeasured: null }[endpoint.state];
  return { tier, detail: `A manifest is served. ${endpoint.detail}` };
}
