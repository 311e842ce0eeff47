import type { ProductInspection } from "@/lib/extract/product";
import type { PurchasePaths } from "@/lib/run/walk-evidence";
import { closedPurchasePath } from "../purchase-policy";
import { closedByRobots, type Outcome, type Stop } from "./outcome";
import type { RobotsFacts } from "./robots-facts";
import type { SeenPage } from "./seen-page";

export interface ProductPage extends SeenPage {
  /** What the HTML held before any script ran; null for a page that was reached without a page load. */
  served: ProductInspection | null;
}

/** What either engine learned on its way through the store. A scan's `add` and `checkout` can only be `closed`. */
export interface JourneyFacts {
  home: Outcome;
  homePage: SeenPage | null;
  find: Outcome;
  /** Why a scan could not read the address given, where that is not the home page. */
  givenStop?: Stop | null;
  /** Set when the owner's way in was refused: the store's files were then asked of its lock, and prove nothing. */
  lock?: Stop | null;
  add: Outcome;
  checkout: Outcome;
  product: ProductPage | null;
  purchasePaths: PurchasePaths;
  /** Every page that was read, once each. */
  pages: SeenPage[];
}

export const NO_PURCHASE_PATHS: PurchasePaths = { add: [], cart: [], checkout: [] };

export function closedBeforeAdding(paths: PurchasePaths, productUrl: string, robots: RobotsFacts): Stop | null {
  const closed = closedPurchasePath(paths, productUrl, robots.isAllowed);
  return closed === null ? null : closedByRobots(closed, robots);
}
