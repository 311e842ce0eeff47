import { isHomeUrl, isSamePage } from "@/lib/extract/page-address";
import { WORDS } from "@/lib/lexicon";
import { controlsIn, isDisabled, nameOf, says, saysOnly, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { addressParts, isInputButton, isSubmit, linkUrl } from "../view/names";
import type { View } from "../view/view";
import { readCart } from "./cart";
import { isCartAddress } from "./cart-controls";
import { isCartPage } from "./cart-place";
import { findOnwardControls, type OnwardControl } from "./checkout-controls";
import { findSignIn, formsOf } from "./checkout-form";
import { findModal, isInQuestion } from "./layers";
import { cardAround } from "./leads";
import { isSuggestion, linksToItem, pricesIn, type WantedItem } from "./wanted-item";

const ASIDES = [WORDS.fieldCode, WORDS.topicPrivacy, WORDS.topicHelp, WORDS.topicContact];
/** A link with a wallet's name may only tell of it. */
const PAYS = /pay|checkout|cgi-bin|express|start|buy(?!er)|token|order/i;
const SOCIAL_SIGN_IN = /\b(google|facebook|apple|microsoft|github|twitter|show|hide)\b/i;

function leadsElsewhere(view: View, item: WantedItem, link: PageElement, url: string): boolean {
  const isKnown = item.pageLinks.includes(url) || item.others.some((other) => other.url === url);
  const isAside = addressParts(url).some(
    (part) => WORDS.nonShopPages.equals(part) || /\b(forgot\w*|reset|password|banners?)\b/.test(part),
  );
  return (
    isHomeUrl(url) || isSamePage(url, view.url) || linksToItem(link, item) || isCartAddress(url) || isKnown || isAside
  );
}

function opensCard(link: PageElement): boolean {
  const card = cardAround(link);
  const isPictured = card?.descendants.some(({ tag }) => tag === "img") === true && !WORDS.total.within(card.text);
  return isPictured || (pricesIn(link).length > 0 && link.descendants.length > 1);
}

/** A bare cart's line may have been read as the whole box around it, total and buttons too. */
function isInLine(view: View, item: WantedItem, control: PageElement): boolean {
  const isRow = ({ tag, text, descendants }: PageElement): boolean =>
    (tag === "tr" || tag === "li" || !WORDS.total.within(text)) && !descendants.some((inner) => inner.tag === "table");
  return readCart(view, item)?.lines.some(({ element }) => element.contains(control) && isRow(element)) ?? false;
}

/** Controls that may lead on although they do not say so: all that is left once we set aside what we understand. */
export function findGuesses(view: View, item: WantedItem): OnwardControl[] {
  const lines = readCart(view, item)?.lines ?? [];
  const modal = findModal(view);
  const step = lines[0]?.element ?? findSignIn(view, item);
  const drawer = isCartPage(view) ? null : lines[0]?.element.floatingAncestor;
  const signsIn = (element: PageElement): boolean =>
    formsOf(view).some(
      (form) => form.purpose === "sign-in" && controlsIn(view, form.element).find(isSubmit) === element,
    );
  return findOnwardControls(view).filter(({ element, kind }) => {
    const url = linkUrl(element);
    if ((kind !== "unknown" && kind !== "wallet") || (drawer && !drawer.contains(element))) return false;
    if (isInLine(view, item, element) || isSuggestion(view, element, null)) return false;
    if (modal?.contains(element) && step && !modal.contains(step)) return false;
    if (kind === "wallet")
      return lines.length > 0 && (url === null || PAYS.test(url.replace(/^\w+:\/\/[^/]+|paypal/g, "")));
    if (saysOnly(element, WORDS.nonShopPages) || saysOnly(element, WORDS.editorial)) return false;
    if (ASIDES.some((words) => says(element, words)) || /^(mailto|tel):/.test(element.attribute("href"))) return false;
    // A launcher for chat or rewards floats over every page.
    const layer = element.floatingAncestor;
    if (
      layer &&
      !(step && layer.contains(step)) &&
      pricesIn(layer).length === 0 &&
      item.pageControls?.includes(nameOf(element))
    )
      return false;
    if (url === null) return !signsIn(element) && !SOCIAL_SIGN_IN.test(element.text) && element.tag !== "summary";
    return !leadsElsewhere(view, item, element, url) && !opensCard(element);
  });
}

const UNDERSTOOD = [
  ...ASIDES,
  WORDS.keepShopping,
  WORDS.remove,
  WORDS.close,
  WORDS.quantity,
  WORDS.mailing,
  WORDS.signIn,
  WORDS.register,
  WORDS.enquiry,
  WORDS.addToCart,
  WORDS.terms,
  WORDS.nonShopPages,
];

/** "Review", "save" and "update" explain a control only where it says nothing of going on. */
const MAY_ALSO_LEAD_ON = [WORDS.update, WORDS.apply, WORDS.notForBuying];

/** An `<input>` button has no text but its value or its picture's name. */
function captionOf(control: PageElement): string {
  return isInputButton(control) ? nameOf(control) : control.text;
}

/** Controls that came with the cart and that no word of ours explains. While one is left, a cart may have a way on. */
export function findUnexplained(view: View, item: WantedItem): PageElement[] {
  const isKnown = (control: PageElement): boolean =>
    UNDERSTOOD.some((words) => says(control, words)) ||
    (MAY_ALSO_LEAD_ON.some((words) => says(control, words)) &&
      ![WORDS.orderWord, WORDS.onward].some((words) => says(control, words))) ||
    (says(control, WORDS.cart) && /\d|^\S+$/.test(captionOf(control))) ||
    item.pageControls?.includes(nameOf(control)) !== false ||
    // What we took for a line may be wider than one, so its buttons must still be explained by their words.
    (isInLine(view, item, control) && (linkUrl(control) !== null || !captionOf(control).includes(" ")));
  const isApart = (control: PageElement): boolean =>
    control.region === "footer" ||
    isInQuestion(view, control) ||
    isSuggestion(view, control, null) ||
    linksToItem(control, item);
  return visibleControls(view).filter(
    (control) => /\p{L}{2}/u.test(captionOf(control)) && !isDisabled(control) && !isApart(control) && !isKnown(control),
  );
}
