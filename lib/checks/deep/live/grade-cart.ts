import Decimal from "decimal.js";
import { quote } from "@/lib/checks/wording";
import { foldWords } from "@/lib/lexicon/phrases";
import type { FailureClass } from "@/lib/run/live-run";
import type { LiveCart, LiveCartLine, LiveTask, TaskItem } from "@/lib/run/live-task";
import { matchLines } from "./match-lines";

export interface Fault {
  failure_class: FailureClass;
  /** A sentence of fact for a shop owner. */
  detail: string;
}

interface Held {
  item: TaskItem;
  line: LiveCartLine;
}

const PRICE_TOLERANCE = 0.01;
const [LEAST_TAX, MOST_TAX] = [0.025, 0.35];

/** An option's label without the surcharge or stock note that a page may add to it. */
export function bareValue(label: string): string {
  return foldWords(label.replace(/\s*(\(.*\)|[+–—-]\s*\p{Sc}.*|\+\s*\d.*)\s*$/u, "")) || foldWords(label);
}

/** The value that the line names in place of the wanted one. A line that names none proves nothing. */
function otherValueOn({ item, line }: Held): string | undefined {
  const words = ` ${foldWords(line.text).replace(foldWords(item.name), " ")} `;
  const padded = (value: string): string => ` ${bareValue(value)} `;
  return item.options
    .map(({ value, others }) => {
      const named = others.filter((other) => words.includes(padded(other)));
      // "Large" is written inside "Extra Large".
      const longer = named.find((other) => padded(other) !== padded(value) && padded(other).includes(padded(value)));
      const isOwnWord = (other: string): boolean =>
        !/^\d+$/.test(bareValue(other)) ||
        (Number(other) !== line.quantity && !line.amounts.some((amount) => amount.includes(other)));
      return words.includes(padded(value)) ? longer : named.find(isOwnWord);
    })
    .find(Boolean);
}

function variantFault(held: Held): string | null {
  const { item, line } = held;
  const wanted = item.options.map(({ value }) => value).join(", ") || item.name;
  const isOtherId = item.variant_id !== null && line.variant_id !== null && item.variant_id !== line.variant_id;
  if (!isOtherId && otherValueOn(held) === undefined) return null;
  return `We chose ${quote(wanted)}, and the cart holds ${quote(line.text)}.`;
}

function quantityFault({ item, line }: Held): string | null {
  if (line.quantity === null || line.quantity === item.quantity) return null;
  return `We wanted ${item.quantity} of ${quote(item.name)}, and the cart holds ${line.quantity}.`;
}

function isNear(amount: Decimal.Value, expected: Decimal): boolean {
  return expected.minus(amount).abs().lte(expected.times(PRICE_TOLERANCE));
}

function priceFault(task: LiveTask, cart: LiveCart, held: readonly Held[]): string | null {
  if (task.currency && cart.currency && task.currency !== cart.currency) {
    return `The products are priced in ${task.currency}, and the cart in ${cart.currency}.`;
  }
  const priced = held.flatMap(({ item, line }) =>
    item.unit_price === null ? [] : [{ item, line, unit: new Decimal(item.unit_price) }],
  );
  if (cart.subtotal !== null && priced.length === held.length) {
    const expected = Decimal.sum(0, ...priced.map(({ item, unit }) => unit.times(item.quantity)));
    if (isNear(cart.subtotal, expected)) return null;
    // Many carts give their subtotal without tax, and their lines or their total with it.
    const linesAgree = priced.every(({ item, line, unit }) =>
      line.amounts.some((amount) => isNear(amount, unit) || isNear(amount, unit.times(item.quantity))),
    );
    const taxShare = expected.div(cart.subtotal).minus(1);
    const mayLackTax = taxShare.gte(LEAST_TAX) && taxShare.lte(MOST_TAX);
    if (mayLackTax && (linesAgree || cart.totals?.some((total) => isNear(total, expected)))) return null;
    return `The prices shown add up to ${expected.toFixed(2)}, and the cart's subtotal is ${cart.subtotal}.`;
  }
  const off = priced.find(
    ({ item, line, unit }) =>
      line.amounts.length > 0 &&
      !line.amounts.some((amount) => isNear(amount, unit) || isNear(amount, unit.times(item.quantity))),
  );
  return off
    ? `${quote(off.item.name)} was shown at ${off.item.unit_price}, and the cart says ${quote(off.line.text)}.`
    : null;
}

/** The first way in which a cart differs from what the task asked for; null when it is right. */
export function gradeCart(task: LiveTask, cart: LiveCart): Fault | null {
  const { held, missing, extra } = matchLines(task.items, cart.lines);
  const faults: [FailureClass, string | null | undefined][] = [
    ["wrong_items", missing[0] && `The cart does not hold ${quote(missing[0].name)}.`],
    ["wrong_items", extra[0] && `The cart also holds ${quote(extra[0].text)}, which the task did not ask for.`],
    ["wrong_variant", held.map(variantFault).find(Boolean)],
    ["wrong_quantity", held.map(quantityFault).find(Boolean)],
    ["wrong_price", priceFault(task, cart, held)],
  ];
  const [failure_class, detail] = faults.find(([, found]) => found) ?? [];
  return failure_class && detail ? { failure_class, detail } : null;
}
