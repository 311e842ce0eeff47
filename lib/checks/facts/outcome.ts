import type { Obstacle } from "@/lib/run/walk-evidence";
import { placeOf } from "../wording";
import { decidedBy, type RobotsFacts } from "./robots-facts";

/** `failed` is the store's doing, `closed` its robots.txt's, and `unmeasured` ours or nobody's that we can tell. */
export interface Stop {
  state: "failed" | "closed" | "unmeasured";
  obstacle: Obstacle;
}

/** How one stage ended: finding a product, adding it, or reaching the checkout. */
export type Outcome = { state: "done" } | { state: "not_reached" } | Stop;

export const DONE = { state: "done" } as const;
export const NOT_REACHED = { state: "not_reached" } as const;

export function unmeasured(url: string, detail: string): Stop {
  return { state: "unmeasured", obstacle: { kind: "environment", url, detail } };
}

export function closedByRobots(url: string, robots: RobotsFacts): Stop {
  const detail = `Your robots.txt closes ${placeOf(url)} to our shopper (${decidedBy(robots.decide(robots.ours, url))}).`;
  return { state: "closed", obstacle: { kind: "robots_closed", url, detail } };
}

/** An address that was not requested because of robots.txt, which the saved file may no longer bear out. */
export function skippedForRobots(url: string, robots: RobotsFacts): Stop {
  if (!robots.isAllowed(url)) return closedByRobots(url, robots);
  return unmeasured(url, `The saved robots.txt leaves ${placeOf(url)} open, but this run did not request it.`);
}
