import { findPrices } from "@/lib/extract/price";
import { WORDS } from "@/lib/lexicon";
import { tellsCost } from "@/lib/traces/statements";
import { listOf, quote } from "../../wording";
import type { DeepCheck } from "../definition";
import type { DeepFacts } from "../facts";
import { SHOW_COSTS } from "../recipes/checkout-recipes";
import { shipsGoods } from "../ships-goods";
import { type DrawnPage, drawnPage } from "../store-pages";
import { notProbed } from "../verdicts";

const TOTAL = WORDS.total;
const LONGEST_ROW = 80;

export const costsBeforePayment: DeepCheck = {
  id: "costs_before_payment",
  dimension: "checkout",
  severity: "high",
  source: "hard",
  title: "Costs are shown before payment",
  passesWhen:
    "By the time it asks for payment, the checkout shows a total and what shipping costs. It fails when that step shows no amount at all.",
  run(facts) {
    const atPayment = paymentSteps(facts);
    const steps = [...atPayment, ...(facts.checkout ? [facts.checkout] : [])];
    const readings = steps.map((page) => ({ page, rows: costRows(page, shipsGoods(facts)) }));
    const whole = readings.find(({ rows }) => rows.every(({ row }) => row));
    if (whole) {
      const { url, at } = whole.page;
      return {
        result: "pass",
        evidence: `The checkout shows ${listOf(whole.rows.map(({ row = "" }) => quote(row)))}.`,
        url,
        at,
      };
    }
    const [first] = readings;
    if (!first || atPayment.length === 0)
      return notProbed(facts, "No live run came to a payment step with its delivery details given.");
    const { url, at } = first.page;
    if (atPayment.every(({ page }) => findPrices(page.source).length === 0)) {
      return { result: "fail", evidence: "We found no amount on the step that asks for payment.", url, at };
    }
    const unread = first.rows.flatMap(({ name, row }) => (row ? [] : [name])).join(" or ");
    return { result: "warn", evidence: `Where payment is first offered, we could not pick out ${unread}.`, url, at };
  },
  recipe: () => SHOW_COSTS,
};

function paymentSteps({ evidence, readBlob }: DeepFacts): DrawnPage[] {
  return (evidence.live?.runs ?? []).flatMap(({ checkout }) =>
    checkout?.is_stop_point && checkout.details_given
      ? (drawnPage({ ...checkout, at: evidence.started_at }, readBlob) ?? [])
      : [],
  );
}

/** A row's amount stands on its label's line, or on the next. */
function costRows({ text }: DrawnPage, isShipped: boolean): { name: string; row: string | undefined }[] {
  const lines = text.split("\n").filter((line) => line.length <= LONGEST_ROW);
  const rowOf = (isLabel: (line: string) => boolean, isAmount: (line: string) => boolean): string | undefined =>
    lines
      .flatMap((line, place) => (isLabel(line) ? [isAmount(line) ? line : `${line} ${lines[place + 1] ?? ""}`] : []))
      .findLast(isAmount);
  const total = { name: "a total", row: rowOf(TOTAL.within, (line) => findPrices(line).length > 0) };
  return isShipped ? [{ name: "the cost of shipping", row: rowOf(WORDS.shipping.within, tellsCost) }, total] : [total];
}
