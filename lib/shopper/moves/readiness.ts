import { settle, watch } from "../browser/eyes";
import { scrollThrough } from "../browser/hands";
import { PATIENCE, type Shopper } from "../shopper";
import { findAddControls } from "../view/add-controls";
import type { PageElement } from "../view/element";
import { formOf, isSubmit, linkUrl } from "../view/names";
import { findOptionGroups } from "../view/option-groups";
import { productOn } from "../view/product-page";
import type { View } from "../view/view";
import type { WantedItem } from "../view/wanted-item";

const SLOW_CALL_MS = 4000;
const LATE_SCRIPT_MS = 8000;
const LATE_MARKUP_MS = 2000;

/** Whether a click would be heard: by the browser itself, or by a script. */
function isWired(control: PageElement): boolean {
  const form = isSubmit(control) ? formOf(control) : null;
  if (linkUrl(control) || form?.has("action") || /post/i.test(form?.attribute("method") ?? "")) return true;
  return control.closest((at) => at.state.listens === true) !== null;
}

function isReady({ browser }: Shopper, view: View, item: WantedItem, since: number): boolean {
  const best = findAddControls(view, item).find((control) => control.isSure);
  if (!best || !isWired(best.element) || browser.happenings.awaitsCall(since, SLOW_CALL_MS)) return false;
  return best.isSoldOut || !best.isDisabled || findOptionGroups(view, item).length > 0;
}

/** Waits until the page can react. `isPatient` waits for all its scripts and timers, whatever it seems. */
export async function awaitReadiness(
  shopper: Shopper,
  item: WantedItem,
  since: number,
  isPatient: boolean,
): Promise<View> {
  const { browser } = shopper;
  const patience = { ...PATIENCE.page(since), timerMs: LATE_SCRIPT_MS };
  const { view, found } = await watch(browser, patience, (now) => !isPatient && isReady(shopper, now, item, since));
  if (found || findAddControls(view, item).some((control) => control.isSure)) return view;
  const scrolledAt = Date.now();
  return (await scrollThrough(browser)) ? settle(browser, PATIENCE.page(scrolledAt)) : view;
}

/**
 * A product's page shows itself before it is whole: its markup may come ahead of its content, or be added by a script
 * afterwards. Judged too soon, the store would fail checks that it passes. Any other page is handed back as it is.
 */
export async function awaitWholeProduct(shopper: Shopper, early: View, since: number): Promise<View> {
  const isWhole = (view: View): boolean => {
    const shown = productOn(view);
    return shown?.hasMarkup === true && isReady(shopper, view, shown.item, since);
  };
  if (!productOn(early) || isWhole(early)) return early;
  const patience = { ...PATIENCE.page(since), timerMs: LATE_MARKUP_MS, quietMs: PATIENCE.reaction(since).quietMs };
  return (await watch(shopper.browser, patience, isWhole)).view;
}
