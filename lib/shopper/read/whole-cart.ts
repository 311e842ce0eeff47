import { findPrices } from "@/lib/extract/price";
import { WORDS } from "@/lib/lexicon";
import type { LiveCart, LiveCartLine } from "@/lib/run/live-task";
import { excerpt, passagesOf } from "../view/controls";
import type { PageElement } from "../view/element";
import { linkUrl } from "../view/names";
import type { View } from "../view/view";
import { readCart } from "./cart";
import type { CartLine } from "./cart-lines";
import { pricesIn, type WantedItem } from "./wanted-item";

function linesOf(view: View, items: readonly WantedItem[]): CartLine[] {
  const lines = items
    .flatMap((item) => readCart(view, item)?.lines ?? [])
    .sort((a, b) => Number(b.product === "item") - Number(a.product === "item"));
  const overlap = (a: CartLine, b: CartLine): boolean => a.element.contains(b.element) || b.element.contains(a.element);
  return lines.filter((line, place) => !lines.slice(0, place).some((earlier) => overlap(earlier, line)));
}

/** The rows in which a label such as "Subtotal" stands with its amount, in the page's order. */
export function labelledAmounts(view: View, isLabel: (text: string) => boolean): PageElement[] {
  const labels = passagesOf(view).filter(
    (text) => text.text.length <= 80 && isLabel(text.text) && text.region === "main",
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
    text: excerpt(element.text, 300),
    urls: [...new Set(element.subtree.flatMap((inner) => linkUrl(inner) ?? []))].slice(0, 5),
    variant_id: null,
    quantity,
    amounts: prices.filter((price) => !struck.includes(price)),
  };
}

/** Everything that the cart in view holds. Null when none is in view, or none that we can read. */
export function readWholeCart(view: View, items: readonly WantedItem[], currencyHint: string | null): LiveCart | null {
  const lines = linesOf(view, items);
  if (lines.length === 0 && !items.some((item) => readCart(view, item))) return null;
  const subtotal = labelledAmounts(view, WORDS.subtotal.within).find(
    (row) => !lines.some(({ element }) => element.contains(row) || row.contains(element)),
  );
  const [price] = findPrices((subtotal ?? lines[0]?.element)?.text ?? "", { currencyHint });
  return {
    url: view.url,
    lines: lines.map(describe),
    subtotal: subtotal ? (price?.amount ?? null) : null,
    totals: labelledAmounts(view, WORDS.total.within).flatMap(pricesIn).slice(0, 6),
    currency: price?.currency ?? null,
  };
}
