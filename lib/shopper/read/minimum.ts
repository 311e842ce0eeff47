import { sameAmount } from "@/lib/extract/amount";
import { findPrices } from "@/lib/extract/price";
import { WORDS } from "@/lib/lexicon";
import { passagesOf } from "../view/controls";
import type { PageElement } from "../view/element";
import { linkUrl } from "../view/names";
import type { View } from "../view/view";
import type { CartLine } from "./cart-lines";
import { isCartPage } from "./cart-place";
import { findOnwardControls } from "./checkout-controls";
import { formsOf } from "./checkout-form";
import { isSuggestion, pricesIn } from "./wanted-item";

const MAX_QUANTITY = 500;

/** How many make up the minimum that a message names, as an amount of money or as a number of items. */
export function quantityForMinimum(message: string, line: Pick<CartLine, "quantity" | "prices">): number {
  const held = line.quantity ?? 1;
  const unitPrice = Math.min(...line.prices.map(Number).filter((price) => price > 0));
  const minimum = Math.max(0, ...findPrices(message).map(({ amount }) => Number(amount)));
  const asked = minimum > 0 ? Math.ceil(minimum / unitPrice) : Number(/\d+/.exec(message)?.[0] ?? 0);
  return Math.min(MAX_QUANTITY, asked > held ? asked : held * 3 + 1);
}

/** A minimum order that the cart names: in so many words, or as a sum beside a disabled way on. */
export function findMinimum(view: View, line: CartLine, messages: readonly string[]): string | undefined {
  const forms = formsOf(view).filter(({ element, isPersonal }) => isPersonal && !element.contains(line.element));
  const isAtCart = isCartPage(view) || line.isEditable || line.element.floatingAncestor !== null;
  if (!isAtCart && forms.some(({ purpose }) => purpose !== "other")) return undefined;
  // A password's least length is no order's minimum, nor is that of a product beside the cart.
  const isAside = (text: string): boolean =>
    [WORDS.free, WORDS.fieldCode].some((words) => words.within(text)) ||
    forms.some(({ element }) => element.text.includes(text));
  const isOfOtherProduct = (passage: PageElement): boolean =>
    !line.element.contains(passage) &&
    (passage.closest((at) => linkUrl(at) !== null) !== null || isSuggestion(view, passage, null));
  const passages = passagesOf(view).filter(
    (passage) => passage.text.length < 250 && /\d/.test(passage.text) && !isOfOtherProduct(passage),
  );
  const worded = [...messages, ...passages.map(({ text }) => text)].find(
    (text) => /\d/.test(text) && WORDS.minimum.within(text) && !isAside(text),
  );
  if (worded || !findOnwardControls(view).some((control) => control.isDisabled)) return worded;
  const namesOtherSum = (passage: PageElement): boolean =>
    pricesIn(passage).some((amount) => !line.prices.some((price) => sameAmount(price, amount)));
  const sentences = passages.filter(({ text, region }) => text.length > 25 && region === "main");
  return sentences.find(
    (passage) => !isAside(passage.text) && !WORDS.total.within(passage.text) && namesOtherSum(passage),
  )?.text;
}
