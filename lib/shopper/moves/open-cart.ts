import { LIMITS } from "@/lib/net/limits";
import type { CartReading, Obstacle } from "@/lib/run/walk-evidence";
import { watch } from "../browser/eyes";
import { isWall, obstacleOf, pathOf } from "../obstacles";
import { PATIENCE, type Shopper } from "../shopper";
import { type CartContents, isCartPage, readCart } from "../view/cart-contents";
import { type CartControl, findCartControls } from "../view/cart-controls";
import { findCheckoutForm, findSignIn } from "../view/checkout-form";
import { passagesOf, quote } from "../view/controls";
import type { PageElement } from "../view/element";
import { findModal } from "../view/layers";
import type { View } from "../view/view";
import { isSamePage, namesItem, showsItemPrice, type WantedItem } from "../view/wanted-item";
import { arrive, hasLoadFailed, open } from "./arrive";
import { findAgain, labelOf, press } from "./press";

export interface OpenedCart {
  view: View;
  /** Null when no cart could be opened, or none that we can read. */
  reading: CartReading | null;
  /** What stood in the way of a cart that the store does have. */
  obstacle: Obstacle | null;
}

const MAX_CONTROLS = 3;
const USUAL_PATHS = ["/cart", "/basket", "/checkout/cart", "/bag", "/warenkorb", "/panier"];

function readingOf(view: View, contents: CartContents, item: WantedItem): CartReading | null {
  const isPage = isCartPage(view) || !isSamePage(view.url, item.url);
  const source = findCheckoutForm(view, item) && !isCartPage(view) ? "checkout" : isPage ? "cart-page" : "drawer";
  const nothing = { source, url: view.url, holds_item: false, quote: null, quantity: null, line_prices: [] } as const;
  if (contents.holds === "item") {
    const { element, quantity, prices } = contents.line;
    return { ...nothing, holds_item: true, quote: quote(element.text, 200), quantity, line_prices: prices };
  }
  if (contents.holds !== "unknown") {
    return { ...nothing, line_prices: "prices" in contents ? contents.prices : [], quote: quote(contents.quote, 200) };
  }
  const naming = passagesOf(view).find((passage) => namesItem(passage.text, item));
  if (source === "checkout")
    return naming ? { ...nothing, line_prices: [], holds_item: true, quote: quote(naming.text) } : null;
  const hasTrace = naming !== undefined || view.elements.slice(0, 1).some((root) => showsItemPrice(root, item));
  return isCartPage(view) && !hasTrace ? { ...nothing, line_prices: [] } : null;
}

/** Reads the cart in view. One that looks empty is given time, as many are drawn late. */
export async function readCartInView(shopper: Shopper, item: WantedItem, since: number): Promise<OpenedCart> {
  const { browser } = shopper;
  const holdsItem = (view: View): boolean => readingOf(view, readCart(view, item), item)?.holds_item === true;

  const first = await watch(browser, PATIENCE.confirmation(since), (view) => holdsItem(view) || hasLoadFailed(browser));
  const arrived = await arrive(shopper, first.view);
  const view = arrived === first.view ? arrived : (await watch(browser, PATIENCE.confirmation(since), holdsItem)).view;
  const reading = readingOf(view, readCart(view, item), item);
  const asksToSignIn =
    !reading?.holds_item && !isSamePage(view.url, item.url) && !findCheckoutForm(view, item) && findSignIn(view, item);
  if (asksToSignIn && !reading?.quote) {
    return {
      view,
      reading: null,
      obstacle: { kind: "sign_in", url: view.url, detail: "The cart asks for a sign-in." },
    };
  }
  return { view, reading, obstacle: null };
}

async function clickOpen(shopper: Shopper, view: View, element: PageElement): Promise<number> {
  const { browser } = shopper;
  const load = browser.loads.current();
  const summary = `Opened the cart by ${labelOf(element, "its icon")}`;
  const since = await press(shopper, view, element, { kind: "read-cart", summary });
  const hasOpened = (now: View): boolean =>
    browser.loads.current() !== load || (now.text !== view.text && !now.activities.some(({ busy }) => busy));
  await watch(browser, PATIENCE.reaction(since), hasOpened);
  return since;
}

async function openBy(
  shopper: Shopper,
  view: View,
  { element, url }: CartControl,
  mayLoad: boolean,
): Promise<number | null> {
  const shown = findAgain(view, element);
  try {
    if (shown?.isVisible) return await clickOpen(shopper, view, shown);
  } catch (error) {
    if (obstacleOf(error).kind !== "overlay" || !url || !mayLoad) throw error;
  }
  if (!url) return null;
  const since = Date.now();
  shopper.journal.move(view, { kind: "read-cart", summary: `Opened the cart at ${pathOf(url)}` });
  await open(shopper, url);
  return since;
}

/** With the item already in a drawer, only a cart page can tell more. */
function controlsWorthOpening(shopper: Shopper, view: View, isInDrawer: boolean, mayLoad: boolean): CartControl[] {
  const leadsOn = (url: string): boolean => shopper.browser.access.grant.inScope(url) && !isSamePage(url, view.url);
  const isUsable = ({ element, url, isSure }: CartControl): boolean =>
    (url === null || leadsOn(url)) && (!isInDrawer || (url !== null && isSure && (element.isVisible || mayLoad)));
  // A link inside an open drawer is not covered by it, as the header's is.
  const standing = ({ element, isSure }: CartControl): number =>
    isSure ? 1 + Number(element.isVisible && findModal(view)?.contains(element) === true) : 0;
  return findCartControls(view)
    .filter(isUsable)
    .sort((a, b) => standing(b) - standing(a))
    .slice(0, MAX_CONTROLS);
}

/** A store with no link to its cart usually keeps it at one of a few addresses. */
async function openByGuess(shopper: Shopper, view: View, item: WantedItem): Promise<OpenedCart | null> {
  const { client } = shopper.browser.access;
  for (const url of USUAL_PATHS.map((path) => new URL(path, item.url).href)) {
    // Asked first outside the tab, so that a wrong guess does not cost a cart that lives in the page.
    const { exchange } = await client.get(url, { headersOnly: true, secondTry: false, followRedirects: false });
    if ((exchange.response?.status ?? 404) >= 400) continue;
    shopper.journal.move(view, {
      kind: "read-cart",
      summary: `Found no link to the cart, and opened ${new URL(url).pathname}`,
    });
    const since = Date.now();
    await open(shopper, url);
    return readCartInView(shopper, item, since);
  }
  return null;
}

/**
 * Opens the cart after an add and sees what it holds. A cart page outranks a drawer, which may only repeat the click.
 * `mayLoad` is false where the cart may live in the page's memory, which loading another page would wipe.
 */
export async function openCart(
  shopper: Shopper,
  item: WantedItem,
  since: number,
  mayLoad: boolean,
): Promise<OpenedCart> {
  const { browser } = shopper;
  // The cart cannot be known to be empty while the add is still on its way.
  const isAnswered = (): boolean => !browser.happenings.awaitsCall(since, LIMITS.requestMs);
  let { view } = await watch(browser, { ...PATIENCE.confirmation(since), limitMs: LIMITS.requestMs }, isAnswered);
  if (isCartPage(view) || findCheckoutForm(view, item)) return readCartInView(shopper, item, since);
  const inView = readingOf(view, readCart(view, item), item);
  let obstacle: Obstacle | null = null;
  for (const control of controlsWorthOpening(shopper, view, inView?.holds_item === true, mayLoad)) {
    try {
      const openedAt = await openBy(shopper, view, control, mayLoad);
      const opened = openedAt === null ? null : await readCartInView(shopper, item, openedAt);
      if (opened?.reading || (opened?.obstacle && control.isSure)) return opened;
      view = opened?.view ?? view;
      if (findCheckoutForm(view, item)) return { view, reading: inView, obstacle: null };
    } catch (error) {
      const met = obstacleOf(error);
      if (control.isSure) obstacle ??= met;
      if (control.isSure && isWall(met)) break;
    }
  }
  if (inView?.holds_item || obstacle || !mayLoad) return { view, reading: inView, obstacle };
  return (await openByGuess(shopper, view, item)) ?? { view, reading: inView, obstacle: null };
}
