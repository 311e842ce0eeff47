import { z } from "zod";
import type { Check } from "./check";
import type { Engine } from "./vocabulary";

/** The ways in which an agent buys. A verdict names the first that works. */
export const ROUTES = ["browser", "webmcp", "ucp"] as const;
export const routeSchema = z.enum(ROUTES);
export type Route = z.infer<typeof routeSchema>;

export const ROUTE_NAMES: Record<Route, string> = { browser: "the browser", webmcp: "WebMCP", ucp: "UCP" };

export const runVerdictSchema = z.object({
  checkout: z.enum(["reached", "blocked", "not_tested"]),
  /** The route that reached the checkout; null unless one did. */
  route: routeSchema.nullable(),
});
export type RunVerdict = z.infer<typeof runVerdictSchema>;

/** A route that the store declares. Any outcome but `reached` and `failed` proves nothing. */
interface DeclaredRoute {
  route: Route;
  outcome: string;
}

/** The parts of a run document that its verdict rests on. */
export interface Judged {
  engine: Engine;
  checks: readonly Check[];
  deep?: { walk: { checks: readonly Check[] } };
  routes?: readonly DeclaredRoute[];
}

const BLOCKED: RunVerdict = { checkout: "blocked", route: null };
const NOT_TESTED: RunVerdict = { checkout: "not_tested", route: null };

const PAGE_STEPS = ["product_reachable_within_3_hops", "add_to_cart_succeeds", "checkout_navigation_reached"];

/** Whether an agent can reach the checkout, by what was proved. A score sums many things and cannot say. */
export function verdictOf(run: Judged): RunVerdict {
  if (run.engine === "scan") return NOT_TESTED;
  if (run.checks.some(shutsEveryTask)) return BLOCKED;
  const checks = run.deep?.walk.checks ?? run.checks;
  const routes = run.routes ?? [];
  const steps = checks.filter(({ id }) => PAGE_STEPS.includes(id));
  if (steps.some(({ id, result }) => id === "checkout_navigation_reached" && result === "pass")) {
    return { checkout: "reached", route: "browser" };
  }
  const failures = steps.filter(({ result }) => result === "fail");
  // A challenge shuts out browsers alone, so another route may stand in. A broken page is broken for everyone.
  if (failures.some(({ measured }) => measured.cause !== "challenge")) return BLOCKED;
  const route = ROUTES.find((name) => routes.some((trial) => trial.route === name && trial.outcome === "reached"));
  if (route) return { checkout: "reached", route };
  if (failures.length > 0 || routes.some(({ outcome }) => outcome === "failed")) return BLOCKED;
  return isCartClosed(checks) && routes.length === 0 && !mayOfferUcp(checks) ? BLOCKED : NOT_TESTED;
}

/** A walk ends at the checkout's first step. A deep audit's tasks go on, and may find a later one shut. */
export function shutsEveryTask({ id, result, measured }: Check): boolean {
  return id === "live_reaches_payment" && result === "fail" && measured.every_task === true;
}

function isCartClosed(checks: readonly Check[]): boolean {
  return checks.some(
    ({ result, measured }) =>
      result === "blocked_by_robots_policy" ||
      result === "platform_protocol_path" ||
      (measured.own_token_closed === true && URL.parse(String(measured.closed_url))?.pathname === "/"),
  );
}

function mayOfferUcp(checks: readonly Check[]): boolean {
  return checks.some(
    ({ id, result, credit, measured }) =>
      (id === "ucp_discovery" && (measured.manifest === true || result === "environment")) ||
      (result === "platform_protocol_path" && (credit ?? 0) > 0),
  );
}
