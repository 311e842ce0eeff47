import { withoutFragment, withoutQuery } from "@/lib/extract/url";
import { SURE_WORDS, WORDS } from "@/lib/lexicon";
import type { Action } from "../action";
import { isMarkedAsAdd } from "../read/add-meaning";
import { isGuestChosen } from "../read/cart-choices";
import { isCartPage } from "../read/cart-place";
import { onwardKindOf } from "../read/checkout-controls";
import { isQuantityField } from "../read/fields";
import { mayBeLastStep } from "../read/order-signs";
import { says, saysOnly } from "../view/controls";
import type { PageElement } from "../view/element";
import { linkUrl } from "../view/names";
import type { View } from "../view/view";
import { changesCart, isChoice, isKnownAdd, isKnownOption, knownWaysToCart } from "./known";
import { isPastCart } from "./past-cart";
import type { Allowance } from "./requests";
import { type Permit, phaseOf, type Situation } from "./situation";

/** What, besides its permit, decides on the requests that follow an action. */
export interface Circumstances extends Omit<Allowance, "level"> {
  /** The action only goes to another page, whose own scripts may then do as they would for any visitor. */
  isBrowsing: boolean;
  hasAdded: boolean;
  /** The cart's pages, for a page that this action loads. By then it may have filled the cart. */
  cartPagesBeyond?: readonly string[];
  /** It is done in a filled cart, and not on a page beyond. */
  isFromCart?: boolean;
}

/** Its words are those of a checkout's button in some stores, and nothing on the cart looks like a last step. */
function mayOnlyLeaveCart(view: View, control: PageElement): boolean {
  return saysOnly(control, WORDS.checkout) && isCartPage(view) && !mayBeLastStep(view);
}

export function circumstancesOf(situation: Situation, action: Action, { level }: Permit): Circumstances {
  const { view, phase, item, departures, hasAdded = false } = situation;
  const control = action.kind === "press" ? action.control : null;
  const isPlainLink = control !== null && linkUrl(control) !== null && !says(control, WORDS.buyNow);
  const isBeforeCart = phaseOf(situation) === "browse";
  const isBrowsing =
    action.kind === "open" || (isPlainLink && phase === "browse" && departures.length === 0 && level === "read-only");
  const isPlainAdd = control !== null && (says(control, SURE_WORDS.addToCart) || isMarkedAsAdd(control));
  const mayOpenCart = isPlainAdd || isBrowsing || situation.isAddAsking === true;
  const general = { isBeforeCart, isBrowsing, hasAdded, mayOpenCart };
  if (phase === "details") return { ...general, stepPage: withoutQuery(view.url) };
  const mayBeFilled = !isBeforeCart || hasAdded || (item !== null && action.kind !== "open");
  if (phase === "test-order" || !mayBeFilled) return general;
  const cartLinks = knownWaysToCart(view).flatMap(({ url }) => url ?? []);
  // A change of quantity is as little an order as an add is, whatever the store calls its address.
  const counts = control ? changesCart(situation, control) : action.kind === "set" && isQuantityField(action.control);
  const servesAdd = (pressed: PageElement): boolean =>
    mayOpenCart || isKnownAdd(pressed, item) || isChoice(pressed) || isKnownOption(situation, pressed);
  const isAtCart = !counts && (!isBeforeCart || (hasAdded && control !== null && !servesAdd(control)));
  const [kind, page] = [control && onwardKindOf(control), withoutFragment(view.url)];
  return {
    ...general,
    isFromCart: isAtCart && !(item && "control" in action && isPastCart(view, item, action.control, departures)),
    cartPages: isAtCart ? [...view.addresses, ...cartLinks] : undefined,
    cartPagesBeyond: cartLinks,
    isCartChoice: isCartPage(view) && (action.kind === "set" || (control !== null && isChoice(control))),
    linkedUrl: kind === "checkout" && control ? linkUrl(control) : null,
    guestPage: (kind === "guest" || isGuestChosen(view)) && !isCartPage(view) ? page : undefined,
    cartFormUrl: control && mayOnlyLeaveCart(view, control) ? page : undefined,
  };
}
