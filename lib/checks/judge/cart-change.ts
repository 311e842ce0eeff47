import { foldWords } from "@/lib/lexicon/phrases";
import type { Attempt, CartRecord, LineRecord } from "@/lib/run/attempt";
import type { CartReading } from "@/lib/run/walk-evidence";
import { ownFailureIn, wasAccepted } from "./requests";

/** How the cart differs from what it was before the first press of an add control. */
export type CartChange =
  | { is: "item"; reading: CartReading; line: LineRecord | null }
  | { is: "other" | "unlike" | "none"; reading: CartReading }
  | { is: "unknown" };

export function isAddPress({ purpose, action }: Attempt): boolean {
  return purpose === "add" && action === "press";
}

/** A guess that only opened another page, with no word of a cart in its address, has added nothing. */
export function mayHaveAdded(attempt: Attempt): boolean {
  const { control, requests, result } = attempt;
  const onlyBrowsed =
    requests.some(({ kind }) => kind === "page") &&
    requests.every(({ method, about, asked }) => method === "GET" && about !== "purchase" && !asked);
  return isAddPress(attempt) && result === "done" && (control?.is_identified === true || !onlyBrowsed);
}

/** A guess whose form the store took, and answered with a page that is no product, cart or checkout. */
export function mayHaveBought(attempt: Attempt): boolean {
  const { permit, sign, messages, before, after, requests } = attempt;
  const landsAtPost =
    requests.some(({ kind, method }) => kind === "page" && method !== "GET") && after.url !== before.url;
  const isUnexplained = !sign && messages.length === 0 && !after.cart && !after.asks_sign_in;
  return isAddPress(attempt) && permit === "read-only" && wasAccepted(attempt) && landsAtPost && isUnexplained;
}

/** Its write failed, or we held it back. */
function isRefused(press: Attempt): boolean {
  return (
    (ownFailureIn(press)?.method ?? "GET") !== "GET" ||
    press.requests.some(({ is_held, is_own, about }) => is_held && is_own && about !== "aside")
  );
}

function wordsOf({ text }: LineRecord): string {
  return foldWords(text).replace(/[\d ]/g, "");
}

/** The lines that are new, or of which there are more, with only that many. */
function gained(before: readonly LineRecord[], after: readonly LineRecord[]): LineRecord[] {
  return after.flatMap((line) => {
    const held = before.find((other) => wordsOf(other) === wordsOf(line));
    const more = (line.quantity ?? 1) - (held?.quantity ?? 1);
    return held ? (more > 0 ? [{ ...line, quantity: more }] : []) : [line];
  });
}

function readingOf({ source, url, quote }: CartRecord, line: LineRecord | undefined, holds_item: boolean): CartReading {
  const quantity = holds_item ? (line?.quantity ?? null) : null;
  return { source, url, holds_item, quote: line?.text ?? quote, quantity, line_prices: line?.prices ?? [] };
}

function changeIn(cart: CartRecord, before: readonly LineRecord[]): CartChange {
  const lines = gained(before, cart.lines);
  const line = lines.find(({ product }) => product === "item") ?? lines.find(({ product }) => product === "unnamed");
  if (line) return { is: "item", reading: readingOf(cart, line, true), line };
  // A set may be listed as its parts, each with a name and a price of its own.
  if (lines[0] && lines.length > 1 && lines.every(({ product }) => product === "unlike")) {
    return { is: "item", reading: readingOf(cart, lines[0], true), line: null };
  }
  const is = lines.some(({ product }) => product === "other") ? "other" : lines[0] ? "unlike" : "none";
  return { is, reading: readingOf(cart, lines[0] ?? cart.lines[0], false) };
}

/**
 * From the attempts at one product. A fresh browser's cart is empty unless its badge says otherwise, and then it is
 * read before the press. Where no cart could be read afterwards, a count that rose is enough.
 */
export function cartChangeIn(attempts: readonly Attempt[]): CartChange {
  const first = attempts.findIndex(isAddPress);
  const last = attempts.findLastIndex((attempt) => isAddPress(attempt) && attempt.result === "done");
  const firstPress = attempts[first];
  if (!firstPress || last < 0) return { is: "unknown" };
  // A cart whose own request failed may look empty without being so.
  const isReading = (attempt: Attempt): boolean =>
    attempt.purpose === "read-cart" &&
    attempt.after.cart !== undefined &&
    (attempt.after.cart.lines.length > 0 ||
      !(ownFailureIn(attempt) || (attempt.is_guess && !attempt.after.cart.quote)));
  const before = attempts.slice(0, first).findLast(isReading)?.after.cart?.lines;
  const countBefore = firstPress.before.count ?? 0;
  const cart = attempts.slice(last).findLast(isReading)?.after.cart;
  const change = cart && changeIn(cart, before ?? []);
  const isOfUnreadCart =
    !before && countBefore > 0 && change?.is !== "none" && !(change?.is === "item" && change.line?.product === "item");
  const wasRefused = attempts
    .filter((each) => isAddPress(each) && each.result === "done")
    .every((each) => isRefused(each) && !wasAccepted(each));
  // Where no add went through, a card or a heading that was taken for a line must not pass for one.
  const isWeak = change?.is === "item" && (change.line?.product !== "item" || change.line.quantity === null);
  if (change && !isOfUnreadCart && !(wasRefused && isWeak)) return change;
  const risen = attempts.slice(last).findLast(({ after }) => after.count !== undefined)?.after;
  // A badge may rise before the store has answered.
  const press = attempts[last];
  if (!risen?.count || risen.count <= countBefore || (press && isRefused(press))) return { is: "unknown" };
  const reading: CartReading = {
    source: "count",
    url: risen.url,
    holds_item: true,
    quote: null,
    quantity: risen.count - countBefore,
    line_prices: [],
  };
  return { is: "item", reading, line: null };
}
