import { isZero } from "@/lib/extract/amount";
import { WORDS } from "@/lib/lexicon";
import { controlsIn, says, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { hintsOf, targetUrl } from "../view/names";
import type { View } from "../view/view";
import { isQuantityField } from "./fields";
import { isDialog } from "./layers";
import { pricesIn } from "./wanted-item";

export interface CartLine {
  element: PageElement;
  quantity: number | null;
  prices: string[];
  /** It has a quantity to change, or a way to be removed. */
  isEditable: boolean;
}

const LONGEST_LINE = 500;
const TIMES =
  /(?:^|\s)[×x] ?(\d{1,3})(?![\d.,]|\s?(?:cm|mm|in))|(?:^|\s)(\d{1,3}) ?×(?! ?\d{1,3}(?: |, |$)(?!\p{Sc}(?! ?\d)))/gu;
const TIMES_NAME = /(?:^|\s)(\d{1,3}) ?[×x] \p{L}{3}/u;
const LABEL_FIRST = /(?<label>\p{L}+)[.:]? ?(?<count>\d{1,3})(?![\d.,])/gu;
const LABEL_LAST = /(?:^|\s)(?<count>\d{1,3}) ?(?<label>\p{L}+)/gu;

export function costsNothing({ prices }: Pick<CartLine, "prices">): boolean {
  return prices.length > 0 && prices.every(isZero);
}

export function isRemover(control: PageElement): boolean {
  return says(control, WORDS.remove) || WORDS.remove.within(`${hintsOf(control)} ${targetUrl(control) ?? ""}`);
}

function isEditable(view: View, box: PageElement): boolean {
  const changes = (control: PageElement): boolean => isRemover(control) || /^[-−–]$/.test(control.text);
  return box.descendants.some(isQuantityField) || controlsIn(view, box).some(changes);
}

export function offersToAdd(view: View, box: PageElement): boolean {
  const adds = (control: PageElement): boolean =>
    says(control, WORDS.addToCart) || (control.text !== "" && WORDS.addAlone.equals(control.text));
  return controlsIn(view, box).some(adds);
}

/** The field that holds a line's quantity. */
export function quantityFieldOn(line: PageElement): PageElement | undefined {
  const holdsNumber = (field: PageElement): boolean => field.isVisible && /^\d+$/.test(field.state.value ?? "");
  return line.descendants.find(
    (field) =>
      /^(input|select)$/.test(field.tag) && holdsNumber(field) && !/checkbox|radio/.test(field.attribute("type")),
  );
}

/** The number that stands right beside a word for quantity. A product's name may have others. */
function labelledCount(text: string, pair: RegExp): string | undefined {
  return [...text.matchAll(pair)].find(({ groups }) => WORDS.quantity.equals(groups?.label ?? ""))?.groups?.count;
}

function quantityOn(line: PageElement): number | null {
  const labelled = line.subtree.find(({ text }) => text.length < 30 && /\d/.test(text) && WORDS.quantity.within(text));
  const isPartOfPrice = (number: PageElement): boolean =>
    /^\D{0,4}\d+[.,]?\d*\D{0,4}$/.test(number.parent?.text ?? "") && pricesIn(number.parent ?? number).length > 0;
  const alone = line.descendants.find(
    (inner) => /^\d{1,3}$/.test(inner.text) && inner.children.length === 0 && !isPartOfPrice(inner),
  );
  const times = [...line.text.matchAll(TIMES)].at(-1);
  const digits =
    quantityFieldOn(line)?.state.value ??
    labelledCount(line.text, LABEL_FIRST) ??
    labelledCount(labelled?.text ?? "", LABEL_LAST) ??
    /\d+/.exec(labelled?.text ?? "")?.[0] ??
    // A plain x may also be a size's, as in "1/4 x 40".
    (times?.[0].includes("×") ? undefined : TIMES_NAME.exec(line.text)?.[1]) ??
    times?.slice(1).find(Boolean) ??
    alone?.text;
  return digits === undefined ? null : Number(digits);
}

export function describeLine(view: View, element: PageElement): CartLine {
  return { element, quantity: quantityOn(element), prices: pricesIn(element), isEditable: isEditable(view, element) };
}

/** The row around a name: wide enough to hold its price and its controls, but not the cart's total. */
export function lineAround(view: View, name: PageElement): CartLine {
  const outermost = name.closest((at) => at.state.floats === true || isDialog(at));
  const boxes = name.lineage.filter(
    (box) => box.text.length <= LONGEST_LINE && !/^(body|html)$/.test(box.tag) && (outermost?.contains(box) ?? true),
  );
  const isRow = (box: PageElement): boolean => !WORDS.total.within(box.text) || box.tag === "tr" || box.tag === "li";
  const rows = boxes.filter((box) => isRow(box) && !offersToAdd(view, box));
  const line =
    rows.find((box) => pricesIn(box).length > 0 && isEditable(view, box)) ??
    boxes.find((box) => pricesIn(box).length > 0 || isEditable(view, box));
  return describeLine(view, line ?? name);
}

function hasName(box: PageElement): boolean {
  const isCaption = (inner: PageElement): boolean =>
    inner.closest((at) => at.tag === "button" || at.tag === "label") !== null;
  return (
    box.subtree.some(
      (inner) => inner.isShown && /\p{L}{2}/u.test(inner.ownText) && !isCaption(inner) && pricesIn(inner).length === 0,
    ) || /\p{L}{3}/u.test(box.ownText)
  );
}

/** Every row with a name, a price and a way to change it, whatever it holds. */
export function editableLinesOf(view: View): CartLine[] {
  const handles = [...view.elements.filter(isQuantityField), ...visibleControls(view).filter(isRemover)];
  const boxes = handles.flatMap((handle) => handle.closest((box) => pricesIn(box).length > 0 && hasName(box)) ?? []);
  const rows = [...new Set(boxes)].filter((box) => box.text.length <= LONGEST_LINE && !offersToAdd(view, box));
  const isInnermost = (row: PageElement): boolean => !rows.some((other) => other !== row && row.contains(other));
  return rows.filter(isInnermost).map((row) => describeLine(view, row));
}
