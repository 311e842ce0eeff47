import { isSamePage } from "@/lib/extract/page-address";
import type { PermitLevel } from "@/lib/run/attempt";
import { productOn } from "../read/product-page";
import type { WantedItem } from "../read/wanted-item";
import type { View } from "../view/view";
import type { Departure } from "./past-cart";

export interface Permit {
  level: PermitLevel;
  /** Why it is less than `write`. */
  reason?: string;
}

/** All that a permit goes by. Nothing in it is a proposer's word. */
export interface Situation {
  view: View;
  /** The owner has asked for a test order, and its button is being pressed. */
  isLicensed?: boolean;
  /** `details` is a task's way through a checkout, and `test-order` the owner's own. A walk comes to neither. */
  phase: "browse" | "cart" | "details" | "test-order";
  item: WantedItem | null;
  departures: readonly Departure[];
  /** Some press may have put something in the cart. */
  hasAdded?: boolean;
  /** The last press was of a known add control, and nothing has come of it yet. */
  isAddAsking?: boolean;
}

/** Away from a product's page, whatever follows an add is the way from the cart, whether or not a proposer says so. */
export function phaseOf({ phase, hasAdded, view, item }: Situation): Situation["phase"] {
  const isAtProduct = (): boolean => (item !== null && isSamePage(view.url, item.url)) || productOn(view) !== null;
  return phase === "browse" && hasAdded && !isAtProduct() ? "cart" : phase;
}
