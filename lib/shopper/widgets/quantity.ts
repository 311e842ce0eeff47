import { WORDS } from "@/lib/lexicon";
import { readCart } from "../read/cart";
import { quantityFieldOn } from "../read/cart-lines";
import { isCartPage } from "../read/cart-place";
import { captionOf, isQuantityField } from "../read/fields";
import { pricesIn, type WantedItem } from "../read/wanted-item";
import { controlsIn, isDisabled, says } from "../view/controls";
import type { PageElement } from "../view/element";
import { hintsOf, wordingsOf } from "../view/names";
import type { View } from "../view/view";
import { buyingArea } from "./buying-area";

const STEPS = {
  up: /^[+＋]$|\b(increase|increment|plus|more|up)\b/i,
  down: /^[-−–]$|\b(decrease|decrement|minus|less|down)\b/i,
};

export function findStepper(view: View, box: PageElement, way: keyof typeof STEPS): PageElement | undefined {
  const steps = (control: PageElement): boolean =>
    [...wordingsOf(control), hintsOf(control)].some((words) => STEPS[way].test(words));
  return controlsIn(view, box).find((control) => steps(control) && !isDisabled(control));
}

/** One field for a plain product, and one for each part of a set. */
export function quantityFieldsOf(view: View, item: WantedItem): PageElement[] {
  const isInArea = buyingArea(view, item);
  return view.elements.filter((field) => isQuantityField(field) && !field.state.disabled && isInArea(field));
}

/** The row of a set's table that a quantity belongs to. */
export function rowOf(field: PageElement): PageElement {
  const isRow = (box: PageElement): boolean =>
    pricesIn(box).length > 0 && box.descendants.filter(isQuantityField).length === 1;
  return field.closest(isRow) ?? field.parent ?? field;
}

/** Where every quantity stands at none, the first that can be bought. */
export function findEmptyQuantity(view: View, item: WantedItem): PageElement | undefined {
  const fields = quantityFieldsOf(view, item);
  if (fields.some(({ state }) => Number(state.value) > 0)) return undefined;
  return fields.find((field) => fields.length === 1 || !WORDS.soldOut.within(rowOf(field).text));
}

/** How many a press would add. Null for a set with several parts chosen. */
export function chosenQuantity(view: View, item: WantedItem): number | null {
  const amounts = quantityFieldsOf(view, item)
    .map(({ state }) => Number(state.value))
    .filter((amount) => amount > 0);
  return amounts.length > 1 ? null : (amounts[0] ?? 1);
}

/** On a cart page with one line, the only field that sets a quantity is that line's, wherever it stands. */
export function loneQuantityField(view: View, item: WantedItem): PageElement | undefined {
  if (!isCartPage(view) || readCart(view, item)?.lines.length !== 1) return undefined;
  const updates = (form: PageElement): boolean => controlsIn(view, form).some((each) => says(each, WORDS.update));
  const fields = view.elements
    .filter((each) => each.tag === "form" && each.region === "main" && updates(each))
    .flatMap((form) => quantityFieldOn(form) ?? [])
    .filter((field) => WORDS.quantity.within(captionOf(field)));
  return fields.length === 1 ? fields[0] : undefined;
}
