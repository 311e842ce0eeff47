import { findPrices } from "@/lib/extract/price";
import type { LiveCart, LiveCartLine } from "@/lib/run/live-task";
import { findEditableLines, readCart } from "../view/cart-contents";
import { type CartLine, lineAround } from "../view/cart-lines";
import { findCheckoutForm } from "../view/checkout-form";
import { passagesOf, quote, regionOf } from "../view/controls";
import type { PageElement } from "../view/element";
import { linkUrl } from "../view/names";
import type { View } from "../view/view";
import { namesItem, pricesIn, type WantedItem } from "../view/wanted-item";
import { WORDS } from "../view/words";
import { CHECKOUT_WORDS } from "./checkout-words";

const CHARGES = [WORDS.total, CHECKOUT_WORDS.stepDelivery, CHECKOUT_WORDS.fieldCode];

/** In a cart that cannot be edited, another product shows as a row like the item's, with a quantity of its own. */
function rowsBeside(view: View, { element, isEditable }: CartLine): CartLine[] {
  const isAlike = (row: PageElement): boolean =>
    row.tag === element.tag &&
    row.children.length === element.children.length &&
    pricesIn(row).length > 0 &&
    !CHARGES.some((words) => words.within(row.text));
  const rows = isEditable ? [] : (element.parent?.children.filter(isAlike) ?? []);
  return rows.map((row) => lineAround(view, row)).filter(({ quantity }) => quantity !== null);
}

/** A shop with no cart names what is being bought or booked beside its form. */
function summaryLine(view: View, item: WantedItem): CartLine[] {
  const naming = findCheckoutForm(view, item) && passagesOf(view).find((passage) => namesItem(passage.text, item));
  return naming ? [lineAround(view, naming)] : [];
}

export function linesOf(view: View, items: readonly WantedItem[]): CartLine[] {
  const named = items.flatMap((item) => {
    const cart = readCart(view, item);
    return cart.holds === "item" ? [cart.line] : summaryLine(view, item);
  });
  const found = [
    ...named,
    ...items.flatMap((item) => findEditableLines(view, item)),
    ...named.flatMap((line) => rowsBeside(view, line)),
  ];
  // A cart page may have the drawer's copy of its lines as well.
  const isInDrawer = named.some(({ element }) => element.floatingAncestor);
  const lines = found.filter(({ element }) => Boolean(element.floatingAncestor) === isInDrawer || named.length === 0);
  const overlap = (a: CartLine, b: CartLine): boolean => a.element.contains(b.element) || b.element.contains(a.element);
  return lines.filter((line, place) => !lines.slice(0, place).some((earlier) => overlap(earlier, line)));
}

/** The rows in which a label such as "Subtotal" stands with its amount, in the page's order. */
export function labelledAmounts(view: View, isLabel: (text: string) => boolean): PageElement[] {
  const labels = passagesOf(view).filter(
    (text) => text.text.length <= 80 && isLabel(text.text) && regionOf(text) === "main",
  );
  return labels.flatMap((label) => {
    const beside = label.parent?.children[label.parent.children.indexOf(label) + 1];
    const boxes = [label, ...(beside && beside.text.length <= 24 ? [beside] : []), ...label.lineage.slice(1, 3)];
    return boxes.find((box) => box.text.length <= 80 && pricesIn(box).length > 0) ?? [];
  });
}

function describe({ element, quantity, prices }: CartLine): LiveCartLine {
  const struck = element.subtree.filter((inner) => inner.state.struck).flatMap(pricesIn);
  return {
    text: quote(element.text, 300),
    urls: [...new Set(element.subtree.flatMap((inner) => linkUrl(inner) ?? []))].slice(0, 5),
    variant_id: null,
    quantity,
    amounts: prices.filter((price) => !struck.includes(price)),
  };
}

/** Everything that the cart in view holds. Null when none is in view, or none that we can read. */
export function readWholeCart(view: View, items: readonly WantedItem[], currencyHint: string | null): LiveCart | null {
  const lines = linesOf(view, items);
  if (lines.length === 0 && !items.some((item) => readCart(view, item).holds === "nothing")) return null;
  const subtotal = labelledAmounts(view, CHECKOUT_WORDS.subtotal.within).find(
    (row) => !lines.some(({ element }) => element.contains(row) || row.contains(element)),
  );
  const [price] = findPrices((subtotal ?? lines[0]?.element)?.text ?? "", { currencyHint });
  return {
    url: view.url,
    lines: lines.map(describe),
    subtotal: subtotal ? (price?.amount ?? null) : null,
    currency: price?.currency ?? null,
  };
}
