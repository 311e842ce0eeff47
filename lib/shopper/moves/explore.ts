import { settle, watch } from "../browser/eyes";
import { aim, hover, scrollThrough } from "../browser/hands";
import { obstacleOf } from "../obstacles";
import { PATIENCE, type Shopper } from "../shopper";
import { regionOf, visibleControls } from "../view/controls";
import { revealersOf } from "../view/leads";
import { linkUrl } from "../view/names";
import { productOn } from "../view/product-page";
import type { View } from "../view/view";
import { GOOD_LEAD, type Lead, leadsFrom } from "./leads";
import { findAgain, labelOf, press } from "./press";

const MAX_REVEALERS = 3;
const MAX_HOVERS = 5;

/**
 * Looks at a page until it shows a product, or a good way on. In haste any good link will do, once the page's own
 * requests are answered; otherwise lazy lists are scrolled to and menus opened.
 */
export async function explore(shopper: Shopper, lead: Lead, since: number, isHasty: boolean): Promise<View> {
  const { browser } = shopper;
  const hasLead = (view: View, least: (next: Lead) => boolean): boolean => leadsFrom(shopper, view, lead).some(least);
  const showsProducts = (view: View): boolean =>
    productOn(view) !== null ||
    (lead.expected === "listing" && isHasty && hasLead(view, (next) => next.expected === "product"));
  const isEnough = (view: View): boolean =>
    showsProducts(view) ||
    (isHasty &&
      lead.hops === 0 &&
      !browser.happenings.awaitsCall(since, 3000) &&
      hasLead(view, (next) => next.score >= GOOD_LEAD));

  let { view, found } = await watch(browser, PATIENCE.page(since), isEnough);
  if (found) return view;
  const scrolledAt = Date.now();
  if (await scrollThrough(browser)) ({ view, found } = await watch(browser, PATIENCE.page(scrolledAt), showsProducts));
  if (found || (isHasty && hasLead(view, (next) => next.score >= GOOD_LEAD))) return view;
  return reveal(shopper, view, showsProducts);
}

/** Opens what hides links until it is used: "load more", a menu's toggle, a menu that is built on hover. */
async function reveal(shopper: Shopper, start: View, isEnough: (view: View) => boolean): Promise<View> {
  const { browser } = shopper;
  const linkCount = (view: View): number => view.elements.filter(linkUrl).length + visibleControls(view).length;
  let view = start;
  for (const revealer of revealersOf(start).slice(0, MAX_REVEALERS)) {
    const control = findAgain(view, revealer);
    if (!control?.isVisible) continue;
    try {
      const since = await press(shopper, view, control, {
        kind: "open",
        summary: `Opened ${labelOf(control, "the menu")}`,
      });
      view = (await watch(browser, PATIENCE.page(since), isEnough)).view;
    } catch (error) {
      if (obstacleOf(error).kind === "age_gate") throw error;
    }
    if (linkCount(view) > linkCount(start)) return view;
  }
  const menuItems = visibleControls(view).filter(
    (control) => /nav|header/.test(regionOf(control)) && !linkUrl(control),
  );
  for (const item of menuItems.slice(0, MAX_HOVERS)) {
    const [since, target] = [Date.now(), await aim(browser, item)];
    if (target?.coveredBy !== null) continue;
    await hover(browser, target);
    view = await settle(browser, PATIENCE.reaction(since));
    if (view.elements.filter(linkUrl).length > start.elements.filter(linkUrl).length) break;
  }
  return view;
}
