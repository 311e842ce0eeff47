import { WORDS } from "@/lib/lexicon";
import type { PhraseMatcher } from "@/lib/lexicon/phrases";
import type { PageElement } from "../view/element";
import {
  addressParts,
  hintsOf,
  inputBehind,
  inputType,
  isSubmit,
  linkUrl,
  ownFormOf,
  targetUrl,
  wordingsOf,
} from "../view/names";
import { isCartAddress } from "./cart-controls";
import { isPersonal, isQuantityField, isRequired, isStepper } from "./fields";
import { showsItemPrice, type WantedItem, withoutName } from "./wanted-item";

/** How plainly a control says that it buys, from its own words down to a mere possibility. */
export const MEANING = {
  worded: 60,
  hinted: 50,
  aboutCart: 42,
  buyNow: 40,
  submitsOptions: 30,
  posts: 20,
  none: 0,
} as const;

const ADD_HINT = /\b(add ?(to|2)? ?(cart|bag|basket)|atc|(cart|basket|bag) add|add (item|product)|buy (button|btn))\b/;
const NEVER = [WORDS.wallet, WORDS.mailing, WORDS.placeOrder, WORDS.signIn, WORDS.remove, WORDS.keepShopping];
const ASIDE_HINT = /\b(share|sharing|social|facebook|twitter|pinterest|whatsapp|copy|spin|touchspin|stepper)\b/;
const ASIDE_PENALTY = 40;

/** A form that needs contact details, or takes a message, is an enquiry or a checkout. */
function submitsDetails(control: PageElement, isAboutAdding: boolean): boolean {
  return (ownFormOf(control)?.descendants ?? []).some((field) => {
    if (isPersonal(field)) return isRequired(field) || !isAboutAdding;
    return field.tag === "textarea" && !isAboutAdding;
  });
}

function meaningWithoutWords(control: PageElement, mentions: (words: PhraseMatcher) => boolean): number {
  const form = isSubmit(control) ? ownFormOf(control) : null;
  const address = addressParts(targetUrl(control)).join(" ");
  if (control.region !== "main" || (linkUrl(control) && !/\b(add|buy)\b/.test(address))) return MEANING.none;
  const isAboutCart =
    mentions(WORDS.cart) || WORDS.cart.within(`${hintsOf(control)} ${address}`) || /🛒/u.test(control.text);
  if (mentions(WORDS.addAlone)) return MEANING.aboutCart;
  // A bare "Cart" may as well open it.
  if (isAboutCart) return MEANING.aboutCart - (WORDS.cart.equals(control.text) ? 6 : 0);
  if (form?.descendants.some((field) => isQuantityField(field) || field.tag === "select"))
    return MEANING.submitsOptions;
  return form && /post/i.test(form.attribute("method")) ? MEANING.posts : MEANING.none;
}

export function beginsWithAdd(wording: string): boolean {
  return WORDS.addAlone.equals(wording.trim().split(" ")[0] ?? "");
}

/** Its markup or its address says that it adds to a cart. */
export function isMarkedAsAdd(control: PageElement): boolean {
  return ADD_HINT.test(hintsOf(control)) || ADD_HINT.test(addressParts(targetUrl(control)).join(" "));
}

/** Null for a control that must not be pressed to buy: a wish list, a wallet, a "notify me", an enquiry. */
export function addMeaningOf(control: PageElement, item: WantedItem): number | null {
  // "Add Clear Glass Vase to cart" says "add to cart", and nothing of clearing.
  const wordings = wordingsOf(control).map((wording) => withoutName(wording, item));
  const mentions = (words: PhraseMatcher): boolean => wordings.some((wording) => words.within(wording));
  const isOnly = (words: PhraseMatcher): boolean => wordings.some((wording) => words.equals(wording));
  const hints = hintsOf(control);
  const isHinted = isMarkedAsAdd(control);
  const isWorded = mentions(WORDS.addToCart);
  if (submitsDetails(control, isWorded || isHinted)) return null;
  if (!isWorded && !isHinted && isCartAddress(linkUrl(control))) return null;
  if (isOnly(WORDS.addToCart)) return MEANING.worded + (isHinted ? 5 : 0);
  if (NEVER.some(mentions)) return null;
  if (isWorded) return MEANING.worded - (mentions(WORDS.notForBuying) ? ASIDE_PENALTY : 0);
  const isNamedOtherwise =
    !isHinted && (ASIDE_HINT.test(hints) || WORDS.notForBuying.within(hints) || WORDS.wallet.within(hints));
  const isChoice =
    /^(tab|radio|option|combobox|checkbox)$/.test(control.attribute("role")) ||
    (!isHinted && inputType(inputBehind(control) ?? control) === "radio");
  const isAside =
    [WORDS.notForBuying, WORDS.quantity, WORDS.close].some(mentions) || /^[♡♥❤☆★]|^[-−–]$/u.test(control.text);

  if (isNamedOtherwise || isChoice || isAside || (!isHinted && isStepper(control))) return null;
  const buysNow = isOnly(WORDS.buyNow) || (control.region === "main" && !linkUrl(control) && mentions(WORDS.buyNow));
  if (buysNow) return MEANING.buyNow;
  if (isHinted || (isOnly(WORDS.cart) && control.region === "main" && !linkUrl(control) && /^[+＋]/.test(control.text)))
    return MEANING.hinted;
  // "Add to ritual, $26" adds the item, whatever the store calls its cart.
  if (wordings.some(beginsWithAdd) && control.region === "main" && showsItemPrice(control, item))
    return MEANING.aboutCart;
  return meaningWithoutWords(control, (words) => (words === WORDS.addAlone ? isOnly(words) : mentions(words)));
}
