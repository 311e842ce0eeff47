import { WORDS } from "@/lib/lexicon";
import type { PhraseMatcher } from "@/lib/lexicon/phrases";
import type { Notice } from "@/lib/run/attempt";
import type { PurchasePaths } from "@/lib/run/controls";
import { excerpt, nameOf, passagesOf, says, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { targetUrl } from "../view/names";
import type { View } from "../view/view";
import { buyingArea } from "../widgets/buying-area";
import { findAddControls } from "./add-controls";
import { findCartControls } from "./cart-controls";
import { checkoutAddresses } from "./checkout-controls";
import { findSignIn } from "./checkout-form";
import { findTitle, isSuggestion, type WantedItem, withoutName } from "./wanted-item";

/** Whether a purchase may go on at an address: in the store itself, or at a payment processor. */
export type IsOnTheWay = (url: string) => boolean;

export function readPurchasePaths(view: View, item: WantedItem): PurchasePaths {
  return {
    add: findAddControls(view, item).flatMap((control) => (control.isSure ? [targetUrl(control.element)] : [])),
    cart: [...new Set(findCartControls(view).flatMap(({ isSure, url }) => (isSure && url ? [url] : [])))],
    checkout: checkoutAddresses(view),
  };
}

/** The host of another site that sells the product in this store's place. */
export function findOtherSeller(view: View, item: WantedItem, isOnTheWay: IsOnTheWay): string | null {
  const isElsewhere = (control: PageElement): boolean => !isOnTheWay(targetUrl(control) ?? view.url);
  const sure = findAddControls(view, item).flatMap(({ isSure, element }) => (isSure ? [element] : []));
  if (!sure.every(isElsewhere)) return null;
  const isInArea = buyingArea(view, item);
  const sells = (control: PageElement): boolean =>
    isElsewhere(control) && isInArea(control) && (says(control, WORDS.buyNow) || control.tag === "button");
  const link = sure[0] ?? visibleControls(view).find(sells);
  return link ? (URL.parse(targetUrl(link) ?? "")?.host ?? null) : null;
}

/** The cause that a product's page itself gives for offering no way to buy. */
export function findNoticeOnOffer(view: View, item: WantedItem, isOnTheWay: IsOnTheWay): Notice | null {
  const title = findTitle(view, item);
  const isInArea = buyingArea(view, item);
  const isNear = (text: PageElement): boolean =>
    isInArea(text) ||
    (title !== null &&
      text.region === "main" &&
      Math.abs(text.box.y - title.box.y) < 400 &&
      !isSuggestion(view, text, title) &&
      !text.closest(({ tag }) => tag === "a" || tag === "li"));
  const texts = [...visibleControls(view), ...passagesOf(view)].filter(({ text }) => text !== "" && text.length < 160);
  const saying = (kind: Notice["kind"], words: PhraseMatcher): Notice | null => {
    const found = texts.find((text) => words.within(withoutName(text.text, item)) && isNear(text));
    return found ? { kind, quote: excerpt(found.text) } : null;
  };
  const seller = findOtherSeller(view, item, isOnTheWay);
  const disabled = findAddControls(view, item).find((control) => control.isSure && control.isDisabled);
  return (
    saying("not_for_sale", WORDS.notForSale) ??
    saying("sold_out", WORDS.soldOut) ??
    (seller ? { kind: "elsewhere", quote: seller } : null) ??
    (disabled ? { kind: "disabled", quote: nameOf(disabled.element) } : null) ??
    saying("sign_in", WORDS.signIn) ??
    (findSignIn(view) ? { kind: "sign_in", quote: excerpt(findSignIn(view)?.text ?? "", 80) } : null) ??
    saying("enquiry", WORDS.enquiry)
  );
}
