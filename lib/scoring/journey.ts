import type { Facts } from "@/lib/checks/facts/facts";
import type { Journey, StepTiming } from "@/lib/run/document";
import type { StepName, StoppedBy } from "@/lib/run/vocabulary";
import type { Obstacle, Visit, WalkLog } from "@/lib/run/walk-evidence";

const STAGES = ["find", "add", "checkout"] as const;
const REACHED = ["none", "product", "cart", "checkout"] as const;

export function journeyOf(facts: Facts, log: WalkLog): Journey {
  const done = STAGES.filter((stage) => facts[stage].state === "done").length;
  const stage = STAGES[done];
  const outcome = stage && facts[stage];
  const stop = stage && outcome && "obstacle" in outcome ? { ...outcome.obstacle, stage } : null;
  return {
    reached: REACHED[done] ?? "none",
    stopped_by: stop ? stoppedBy(stop) : "none",
    stop,
    steps: log.moves,
    order_seen:
      log.order_seen ?? (facts.evidence.engine === "walk" ? facts.evidence.routes?.webmcp?.order_seen : null) ?? null,
    model_helped: log.model_helped ?? [],
  };
}

function stoppedBy({ kind, vendor, status }: Obstacle): StoppedBy {
  switch (kind) {
    case "challenge":
      return vendor?.toLowerCase() === "cloudflare" ? "cloudflare_challenge" : "bot_wall";
    case "access_denied":
      return status === 401 ? "login_wall" : "bot_wall";
    case "sign_in":
    case "password_page":
      return "login_wall";
    case "script_error":
      return "js_error";
    default:
      return "none";
  }
}

export function stepTimingOf(facts: Facts, log: WalkLog): Record<StepName, StepTiming> {
  const visitsOf = (step: StepName): Visit[] => log.visits.filter((visit) => visit.step === step);
  const product = log.visits.filter((_, index) => index === log.find?.product_visit);
  return {
    find: timing(log.visits.slice(0, 1), false),
    read: timing(product, false),
    cart: timing(visitsOf("cart"), facts.add.state === "done" || Boolean(log.add?.cart)),
    "checkout-entry": timing(visitsOf("checkout-entry"), facts.checkout.state === "done"),
  };
}

/** The step's first page load. A step can also be reached by a click alone, and then has no time. */
function timing(visits: Visit[], reachedAnyway: boolean): StepTiming {
  const load = visits.find(({ ready_cap_hit }) => ready_cap_hit) ?? visits.find(({ ready_ms }) => ready_ms !== null);
  return {
    reached: reachedAnyway || visits.length > 0,
    ready_ms: load && !load.ready_cap_hit ? load.ready_ms : null,
    ready_cap_hit: load?.ready_cap_hit ?? false,
  };
}
