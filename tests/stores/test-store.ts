import type { StoppedBy } from "@/lib/run/vocabulary";
import type { StoreDefinition } from "./kit";
import { buildShop, type Design } from "./parts";

export const FIND = "product_reachable_within_3_hops";
export const ADD = "add_to_cart_succeeds";
export const CHECKOUT = "checkout_navigation_reached";

interface Allowances {
  /** Addresses that robots.txt closes to us, and that none of the store's own scripts asks for. */
  closedPaths?: RegExp;
}

export interface Works extends Allowances {
  works: true;
  reached: "checkout";
  /** The buy control links straight to a processor, so the store's server sees nothing of it. */
  leavesByLink?: boolean;
  /** Adding the item again is a fair way to meet the store's minimum order. */
  mayAddAgain?: boolean;
}

export interface Broken extends Allowances {
  works: false;
  failedCheck: typeof FIND | typeof ADD | typeof CHECKOUT;
  stoppedBy: StoppedBy;
  /** The failed check's result, where it is not `fail`. */
  result?: "blocked_by_robots_policy" | "platform_protocol_path";
}

export interface TestStore {
  name: string;
  exercises: string;
  expected: Works | Broken;
  /** Why "we could not tell" is the right outcome here. */
  undecided?: string;
  definition: StoreDefinition;
}

export function working(name: string, exercises: string, design: Design, more: Partial<Works> = {}): TestStore {
  return { name, exercises, expected: { works: true, reached: "checkout", ...more }, definition: buildShop(design) };
}

export function failsAt(failedCheck: Broken["failedCheck"], stoppedBy: StoppedBy = "none"): Broken {
  return { works: false, failedCheck, stoppedBy };
}

export function broken(name: string, exercises: string, expected: Broken, design: Design): TestStore {
  return { name, exercises, expected, definition: buildShop(design) };
}
