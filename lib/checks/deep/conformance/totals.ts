import { type SessionLine, type SessionState, type Total, totalOf } from "@/lib/extract/protocols/session-state";
import { isSinceApril } from "@/lib/extract/protocols/ucp-versions";
import type { Binding } from "@/lib/run/protocol-evidence";

const REDUCTIONS = ["discount", "store_credit"];
const NOT_ADDED = ["total", "subtotal", "items_base_amount", "items_discount", "amount_refunded"];

const sum = (amounts: readonly number[]): number => amounts.reduce((all, amount) => all + amount, 0);
const amountsOf = (totals: readonly Total[], is: (type: string) => boolean): number[] =>
  totals.filter(({ type }) => is(type)).map(({ amount }) => amount);

/** What the total may be. Where amounts are unsigned, the subtotal may be before or after the items' discounts. */
function rightTotals(totals: readonly Total[], { protocol, version }: Binding): number[] {
  if (protocol === "UCP" && isSinceApril(version)) return [sum(amountsOf(totals, (type) => type !== "total"))];
  const goods = totalOf(totals, "subtotal") ?? totalOf(totals, "items_base_amount");
  if (goods === null) return [];
  const off = (is: (type: string) => boolean): number => sum(amountsOf(totals, is).map(Math.abs));
  const added = sum(amountsOf(totals, (type) => !NOT_ADDED.includes(type) && !REDUCTIONS.includes(type)));
  const total = goods + added - off((type) => REDUCTIONS.includes(type));
  return [total, total - off((type) => type === "items_discount")];
}

/** A measured good, such as one sold by weight, is not priced by the piece. */
function listPrice({ item, quantity }: SessionLine): number | null {
  return item.price === null || quantity === null || item.quantity_unit ? null : item.price * quantity;
}

/** What the lines come to, before or after their own discounts. */
function rightSubtotals(lines: readonly SessionLine[]): number[] {
  if (lines.some(({ parent_id }) => parent_id !== null)) return [];
  const readings = [
    lines.map(
      (line) => totalOf(line.totals, "subtotal") ?? totalOf(line.totals, "items_base_amount") ?? listPrice(line),
    ),
    lines.map((line) => totalOf(line.totals, "total")),
  ];
  return readings.flatMap((amounts) => (amounts.every((amount) => amount !== null) ? [sum(amounts)] : []));
}

function mismatch(name: string, stated: number | null, parts: string, right: readonly number[]): string[] {
  if (stated === null || right.length === 0 || right.includes(stated)) return [];
  return [`${name} is ${stated}, and ${parts} come to ${right[0]}`];
}

function lineFaults(line: SessionLine): string[] {
  const listed = listPrice(line);
  const off = sum(amountsOf(line.totals, (type) => type.endsWith("discount")).map(Math.abs));
  const right = listed === null ? [] : [listed, listed - off];
  return mismatch("a line's subtotal", totalOf(line.totals, "subtotal"), "its price and quantity", right);
}

/** Each sum in a session that is wrong, in minor units. */
export function totalsFaults({ totals, line_items }: SessionState, binding: Binding): string[] {
  const lines = line_items ?? [];
  return [
    ...mismatch("the total", totalOf(totals, "total"), "its parts", rightTotals(totals, binding)),
    ...mismatch("the subtotal", totalOf(totals, "subtotal"), "the lines", line_items ? rightSubtotals(lines) : []),
    ...lines.flatMap(lineFaults),
    ...totals.flatMap(({ type, amount, lines: parts }) =>
      mismatch(`the ${type}`, amount, "its own lines", parts?.length ? [sum(parts.map((part) => part.amount))] : []),
    ),
  ];
}
