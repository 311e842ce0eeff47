import { isZero } from "@/lib/extract/amount";
import { findAddControls } from "./add-controls";
import { isCartAddress } from "./cart-controls";
import { controlsIn, isHeading, isNativeControl, passagesOf, says, saysOnly } from "./controls";
import type { PageElement } from "./element";
import { isQuantityField } from "./fields";
import { hintsOf, linkUrl, targetUrl } from "./names";
import type { View } from "./view";
import {
  findTitle,
  isSuggestion,
  linksToItem,
  namesItem,
  pricesIn,
  showsItemPrice,
  type WantedItem,
  withoutName,
} from "./wanted-item";
import { WORDS } from "./words";

export interface CartLine {
  element: PageElement;
  quantity: number | null;
  prices: string[];
}

export type CartContents =
  | { holds: "item"; line: CartLine }
  /** `quote` shows that the item is not there: the words for an empty cart, a line of none, or another product. */
  | { holds: "nothing" | "something-else"; quote: string }
  /** No cart is in view, or none that we can read. */
  | { holds: "unknown" };

const LONGEST_LINE = 500;

function isRemover(control: PageElement): boolean {
  return says(control, WORDS.remove) || WORDS.remove.within(`${hintsOf(control)} ${targetUrl(control) ?? ""}`);
}

/** A line can be changed: it has a quantity, or a way to remove it. */
function isEditable(view: View, line: PageElement): boolean {
  return (
    line.descendants.some(isQuantityField) ||
    controlsIn(view, line).some((control) => isRemover(control) || /^[-−–]$/.test(control.text))
  );
}

function offersToAdd(view: View, box: PageElement): boolean {
  return controlsIn(view, box).some((control) => says(control, WORDS.addToCart));
}

/** The row around a name: wide enough to hold its price and its controls, but no other row's. */
function lineAround(view: View, mention: PageElement): PageElement {
  const boxes = mention.lineage.filter((box) => box.text.length <= LONGEST_LINE && !/^(body|html)$/.test(box.tag));
  const beforeTotals = boxes.filter((box) => !WORDS.total.within(box.text) || box.tag === "tr" || box.tag === "li");
  return (
    beforeTotals.find((box) => pricesIn(box).length > 0 && isEditable(view, box)) ??
    boxes.find((box) => pricesIn(box).length > 0 || isEditable(view, box)) ??
    mention
  );
}

function quantityOn(line: PageElement): number | null {
  const field = line.descendants.find(
    (inner) =>
      isQuantityField(inner) || (inner.tag === "input" && inner.isVisible && /^\d+$/.test(inner.state.value ?? "")),
  );
  if (field && /^\d+$/.test(field.state.value ?? "")) return Number(field.state.value);
  const alone = line.descendants.find(
    (inner) =>
      inner.isShown &&
      /^\d{1,3}$/.test(inner.text) &&
      inner.children.length === 0 &&
      !/^\D{0,4}\d+[.,]\d+\D{0,4}$/.test(inner.parent?.text ?? ""),
  );
  const labelled = line.subtree.find(
    (inner) => inner.text.length < 30 && WORDS.quantity.within(inner.text) && /\d/.test(inner.text),
  );
  const written =
    /\d+/.exec(labelled?.text ?? "")?.[0] ??
    /(?:^|\s)[×x] ?(\d{1,3})(?![\d.,]|\s?(?:cm|mm|in))|(?:^|\s)(\d{1,3}) ?×/.exec(line.text)?.slice(1).find(Boolean);
  const digits = written ?? alone?.text;
  return digits === undefined ? null : Number(digits);
}

/** Whether the page as a whole is a cart, by its address or its heading. */
export function isCartPage(view: View): boolean {
  if (view.addresses.some(isCartAddress)) return true;
  const heading = view.elements.find(
    (element) => /^h[12]$/.test(element.tag) && element.text !== "" && !element.floatingAncestor,
  );
  return heading !== undefined && WORDS.cart.equals(heading.text.replace(/\(.*\)/, ""));
}

/** A cart has a total, a way to the checkout or a heading that says so. */
function isCartLike(view: View, box: PageElement): boolean {
  if (controlsIn(view, box).some((control) => says(control, WORDS.checkout))) return true;
  return box.subtree.some((inner) => {
    if (inner.ownText === "" || !inner.isShown || inner.text.length > 60) return false;
    return (
      WORDS.total.within(inner.text) ||
      (isHeading(inner) && WORDS.cart.within(inner.text) && !WORDS.added.within(inner.text))
    );
  });
}

/** What may hold a cart: on the item's own page only something apart from its title, such as a drawer. */
function cartScope(view: View, item: WantedItem): { title: PageElement | null; isInCart(line: PageElement): boolean } {
  const found = findTitle(view, item);
  const isOnItsPage =
    found !== null &&
    findAddControls(view, item).some((control) => control.isSure && (control.score > 35 || found.tag === "h1")) &&
    !isCartPage(view);
  const title = isOnItsPage || (found?.tag === "h1" && !isCartPage(view)) ? found : null;
  const isInCart = (line: PageElement): boolean => {
    const surroundings = line.lineage.filter((box) => !title || !box.contains(title));
    return (
      surroundings.length > 0 && ((!title && isCartPage(view)) || surroundings.some((box) => isCartLike(view, box)))
    );
  };
  return { title, isInCart };
}

/** Every line of the cart in view that can be changed, whatever it holds. */
export function findEditableLines(view: View, item: WantedItem): CartLine[] {
  const { isInCart } = cartScope(view, item);
  const [root] = view.elements;
  const handles = [...view.elements.filter(isQuantityField), ...(root ? controlsIn(view, root).filter(isRemover) : [])];
  const named = handles.flatMap(
    (handle) =>
      handle.closest(
        (box) =>
          pricesIn(box).length > 0 &&
          box.subtree.some(
            (inner) =>
              /\p{L}{2}/u.test(inner.ownText) &&
              inner.isShown &&
              !inner.closest((at) => at.tag === "button" || at.tag === "label") &&
              pricesIn(inner).length === 0,
          ),
      ) ?? [],
  );
  const lines = [...new Set(named)].filter(
    (line) => line.text.length <= LONGEST_LINE && !offersToAdd(view, line) && isInCart(line),
  );
  return lines.filter((line) => !lines.some((other) => other !== line && line.contains(other))).map(describeLine);
}

function describeLine(element: PageElement): CartLine {
  return { element, quantity: quantityOn(element), prices: pricesIn(element) };
}

function findEmptyNotice(view: View, title: PageElement | null): PageElement | undefined {
  return passagesOf(view).find((passage) => {
    if (passage.text.length > 200 || !WORDS.cartEmpty.within(passage.text)) return false;
    if (passage.closest((at) => isNativeControl(at) && (saysOnly(at, WORDS.remove) || at.tag === "a"))) return false;
    return !WORDS.notForBuying.within(passage.text) && (title === null || passage.floatingAncestor !== null);
  });
}

/** What the cart in view, a page or a drawer, holds. */
export function readCart(view: View, item: WantedItem): CartContents {
  const { title, isInCart } = cartScope(view, item);
  const emptyNotice = findEmptyNotice(view, title);
  const mentions = view.elements.filter(
    (element) =>
      element.isShown &&
      element.text !== "" &&
      ((element.ownText !== "" && namesItem(element.text, item)) ||
        (!title && linksToItem(element, item) && !says(element, WORDS.keepShopping))),
  );
  const lines = mentions
    .filter(
      (mention) =>
        ![WORDS.added, WORDS.trouble].some((words) => words.within(withoutName(mention.text, item))) &&
        !isSuggestion(view, mention, title),
    )
    .map((mention) => lineAround(view, mention))
    .filter((line) => !offersToAdd(view, line) && isInCart(line) && (!emptyNotice || isEditable(view, line)))
    .map(describeLine)
    .sort((a, b) => Number(isEditable(view, b.element)) - Number(isEditable(view, a.element)));
  const others = lines.length > 0 ? [] : findEditableLines(view, item);
  // A cart may call the item by its article number, or in another language.
  const renamed = others.filter(
    ({ element }) =>
      showsItemPrice(element, item) &&
      !element.subtree.some((inner) => linkUrl(inner) && inner.text.length > 12 && !isRemover(inner)),
  );
  const held = [...lines, ...renamed];
  const line = held.find(({ quantity, prices }) => quantity !== 0 && !(prices.length > 0 && prices.every(isZero)));
  if (line) return { holds: "item", line };
  const quote = held[0]?.element.text ?? emptyNotice?.text;
  if (quote !== undefined) return { holds: "nothing", quote };
  return others[0] ? { holds: "something-else", quote: others[0].element.text } : { holds: "unknown" };
}
