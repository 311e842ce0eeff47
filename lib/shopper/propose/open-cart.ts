import { wallIn } from "@/lib/checks/judge/obstacles";
import { ownFailureIn } from "@/lib/checks/judge/requests";
import { pathOf } from "@/lib/checks/wording";
import { isSamePage } from "@/lib/extract/page-address";
import type { Attempt } from "@/lib/run/attempt";
import type { Action, Outcome, Plan, Scene, Wait } from "../action";
import { lineOf, readCart } from "../read/cart";
import { type CartControl, findCartControls } from "../read/cart-controls";
import { isCartPage } from "../read/cart-place";
import { isAtCheckout } from "../read/checkout";
import { findOnwardControls } from "../read/checkout-controls";
import { findModal } from "../read/layers";
import { productOn } from "../read/product-page";
import type { WantedItem } from "../read/wanted-item";
import { findAgain, inWords, nameOf, visibleControls } from "../view/controls";
import type { View } from "../view/view";
import { askModel, look, pauseAfter, press } from "./press";

const MAX_CONTROLS = 3;
const USUAL_PATHS = ["/cart", "/basket", "/checkout/cart", "/bag", "/warenkorb", "/panier"];

interface Opening {
  item: WantedItem;
  /** False where the cart may live in the page's memory, which loading another page would wipe. */
  mayLoad: boolean;
  /** What the cart is expected to hold. */
  awaited: "item" | "any";
}

/** A cart that looks empty is given time, as many are drawn late. So is one that does not name the item. */
function untilFilled({ item, awaited }: Opening, fromLoad = false): Wait {
  const isNamed = (view: View): boolean =>
    awaited === "any" ? Boolean(readCart(view, item)?.lines.length) : lineOf(view, item)?.product === "item";
  const hasLine: Wait["until"] = (view, { awaits }) => isNamed(view) || (lineOf(view, item) !== null && !awaits(3000));
  return { patience: "confirmation", fromLoad, until: hasLine };
}

function openAt(url: string, opening: Opening, summary: string): Extract<Action, { kind: "open" }> {
  return { kind: "open", url, purpose: "read-cart", summary, waits: [untilFilled(opening)] };
}

function* openBy(
  scene: Scene,
  opening: Opening,
  { element, url }: Pick<CartControl, "element" | "url">,
  by?: "model",
): Plan<Outcome | null> {
  const { view } = scene;
  const control = findAgain(view, element);
  const isWhole = (now: View): boolean =>
    lineOf(now, opening.item)?.product === "item" && findOnwardControls(now).some(({ kind }) => kind === "checkout");
  const hasOpened: Wait["until"] = (now, { hasLoaded, awaits }) =>
    hasLoaded ||
    (now.text !== view.text && (!now.activities.some(({ busy }) => busy) || (!awaits(3000) && isWhole(now))));
  const waits = [{ patience: "reaction", until: hasOpened } as const, untilFilled(opening)];
  const summary = `Opened the cart by ${inWords(element, "its icon")}`;
  // The control that opened a drawer may only close it again.
  const drawer = lineOf(view, opening.item)?.element.floatingAncestor;
  const mayToggle = Boolean(drawer && url && opening.mayLoad && control && !drawer.contains(control));
  const pressed =
    control?.isVisible && !mayToggle
      ? yield* press(scene, control, { purpose: "read-cart", summary, waits, by })
      : null;
  if (pressed?.attempt.result === "done" || !url || (pressed && !opening.mayLoad)) return pressed;
  return yield openAt(url, opening, `Opened the cart at ${pathOf(url)}`);
}

/** With the item already in a drawer, only a cart page can tell more. */
function controlsWorthOpening(scene: Scene, isInDrawer: boolean, mayLoad: boolean): CartControl[] {
  const { view } = scene;
  // An add that is posted to the cart's address may be answered with the product's page.
  const isHere = (url: string): boolean => isSamePage(url, view.url) && !productOn(view);
  const pressedAdds = scene.attempts.flatMap(({ purpose, control, has_acted, sign }) =>
    purpose === "add" && has_acted && !sign && control?.name ? [control.name] : [],
  );
  const isUsable = ({ element, url, isSure }: CartControl): boolean =>
    !pressedAdds.includes(nameOf(element)) &&
    (url === null || (scene.inScope(url) && !isHere(url))) &&
    (!isInDrawer || (url !== null && isSure && (element.isVisible || mayLoad)));
  // A link inside an open drawer is not covered by it, as the header's is.
  const standing = ({ element, isSure }: CartControl): number =>
    isSure ? 1 + Number(element.isVisible && findModal(view)?.contains(element) === true) : 0;
  return findCartControls(view)
    .filter(isUsable)
    .sort((a, b) => standing(b) - standing(a))
    .slice(0, MAX_CONTROLS);
}

/** One failed request behind a cart gets its page a second load. */
function* loadAgainIfFailed(scene: Scene, opening: Opening, attempt: Attempt): Plan {
  const { item, mayLoad } = opening;
  const failed = ownFailureIn(attempt);
  if (
    !failed ||
    failed.tries > 1 ||
    failed.failure?.kind === "robots_closed" ||
    !mayLoad ||
    lineOf(scene.view, item) ||
    wallIn(attempt)
  )
    return;
  if (failed.kind === "page" || isCartPage(scene.view))
    yield {
      ...openAt(failed.kind === "page" ? failed.url : scene.view.url, opening, ""),
      pauseMs: pauseAfter(attempt),
    };
}

function isSettled(scene: Scene, item: WantedItem): boolean {
  const cart = readCart(scene.view, item);
  return (
    scene.hasLoadFailed ||
    isAtCheckout(scene.view, item) ||
    (cart !== null && (cart.source !== "drawer" || cart.lines.length > 0))
  );
}

/** Brings the cart into view. A cart page outranks a drawer, which may only repeat the click. */
export function* openCart(
  scene: Scene,
  item: WantedItem,
  mayLoad: boolean,
  awaited: Opening["awaited"] = "item",
): Plan {
  const opening = { item, mayLoad, awaited };
  if (isCartPage(scene.view) || isAtCheckout(scene.view, item)) {
    const pressed = scene.attempts.findLast(({ action }) => action === "press");
    yield look([isCartPage(scene.view) ? untilFilled(opening, true) : { patience: "reaction", fromLoad: true }], {
      purpose: "read-cart",
    });
    const requests = pressed?.requests.filter(({ method }) => method === "GET") ?? [];
    if (pressed) yield* loadAgainIfFailed(scene, opening, { ...pressed, requests });
    if (readCart(scene.view, item) || !productOn(scene.view)) return;
  }
  const isInDrawer = lineOf(scene.view, item) !== null;
  if (isInDrawer) {
    const way = findOnwardControls(scene.view).find(({ kind, isDisabled }) => kind === "checkout" && !isDisabled);
    yield look([], { purpose: "read-cart", notes: { drawer_way_on: way && nameOf(way.element) } });
  }
  const tried = new Set<string>();
  for (let opened = 0; opened < MAX_CONTROLS; opened += 1) {
    // A drawer that says "empty" may be stale, and then its own link to the cart page is the next thing to try.
    const control = controlsWorthOpening(scene, isInDrawer, mayLoad).find(
      ({ element, url }) => !tried.has(url ?? element.key),
    );
    if (!control || (readCart(scene.view, item) && opened > 0 && !(control.isSure && control.url && mayLoad))) break;
    tried.add(control.url ?? control.element.key);
    const outcome = yield* openBy(scene, opening, control);
    if (outcome && control.isSure) yield* loadAgainIfFailed(scene, opening, outcome.attempt);
    const isBarred =
      outcome &&
      control.isSure &&
      (wallIn(outcome.attempt) || outcome.attempt.after.asks_sign_in || ownFailureIn(outcome.attempt)?.kind === "page");
    const isOpen = outcome?.attempt.result === "done" || (outcome?.covering && lineOf(scene.view, item));
    if (isBarred || (isOpen && isSettled(scene, item) && (control.isSure || !scene.hasLoadFailed))) return;
  }
  if (isInDrawer || readCart(scene.view, item)) return;
  for (const path of mayLoad ? USUAL_PATHS : []) {
    const { attempt } = yield {
      ...openAt(new URL(path, item.url).href, opening, `Found no link to the cart, and opened ${path}`),
      ifThere: true,
    };
    if (attempt.result === "done") return;
  }
  const element = yield* askModel(
    "Which control opens the shopping cart?",
    visibleControls(scene.view).filter(({ key }) => !tried.has(key)),
  );
  if (element) yield* openBy(scene, opening, { element, url: null }, "model");
}
