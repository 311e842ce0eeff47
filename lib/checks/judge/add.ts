import type { Attempt } from "@/lib/run/attempt";
import type { AddStage, Obstacle } from "@/lib/run/walk-evidence";
import { listOf } from "../wording";
import { type CartChange, cartChangeIn, isAddPress, mayHaveBought } from "./cart-change";
import { messageOf, refusalIn, requestIn } from "./messages";
import { whyNoCart } from "./no-cart";
import { sinceLoad, whyNoControl } from "./no-control";
import { controlOf, gapIn, isProved, restraintIn, said, undecided, wallIn } from "./obstacles";
import { errorIn, handlerErrorIn, hitchIn } from "./requests";

const NO_CART = "We found no cart that we could read, so we cannot tell whether the item was added.";

function signInFor(press: Attempt, last: Attempt, names: readonly string[]): Obstacle | null {
  const asks = (press.after.asks_sign_in && !press.before.asks_sign_in) || messageOf(press, ["sign_in"], names);
  if (!asks) return null;
  const { url } = press.after;
  const detail = "The store asked for a sign-in before it would add the item.";
  return last.dead_end?.doubts[0] ? undecided(url, last.dead_end.doubts[0]) : { kind: "sign_in", url, detail };
}

/** The press went through with no complaint, or did nothing at all. */
function whyUnchanged(attempts: readonly Attempt[], presses: Attempt[], press: Attempt, change: CartChange): Obstacle {
  const { url } = press.before;
  const last = attempts.at(-1) ?? press;
  const control = controlOf(press, "the add button");
  const doubt = last.dead_end?.doubts[0];
  const isDead =
    presses.filter(({ has_acted, sign }) => !has_acted && !sign).length >= 2 && !press.has_acted && !press.sign;
  if (doubt) return undecided(url, doubt);
  if (change.is === "unlike") {
    return undecided(
      url,
      `The cart gained ${said(change.reading.quote ?? "")}, and we could not tell whether that is the item.`,
    );
  }
  if (change.is === "unknown" && !isDead) {
    const readings = attempts.slice(attempts.indexOf(press)).filter(({ purpose }) => purpose === "read-cart");
    return whyNoCart(readings) ?? undecided(url, NO_CART);
  }
  const quote = change.is === "unknown" ? null : change.reading.quote;
  const seen = quote ? `the cart showed ${said(quote)}` : "the cart did not hold the item";
  if (press.sign) {
    const hitch = hitchIn(
      attempts.slice(attempts.indexOf(press)).filter(({ requests }) => requests.some(({ is_own }) => is_own)),
    );
    const lost: Obstacle = {
      kind: "cart_empty",
      url,
      detail: `After the click on ${control}, ${press.sign.words}, but ${seen}.`,
    };
    return hitch?.url.startsWith(new URL(url).origin) ? hitch : lost;
  }
  if (!press.has_acted && !isDead)
    return undecided(url, `We clicked ${control} once, and could not tell what came of it.`);
  const hindrance = press.has_acted
    ? hitchIn([press])
    : (gapIn(press, Infinity) ?? hitchIn(sinceLoad(attempts, press)));
  const kind = change.is === "other" ? "cart_empty" : "no_effect";
  return hindrance ?? { kind, url, detail: `We clicked ${control}. Nothing on the page confirmed it, and ${seen}.` };
}

function isHeldChoice({ purpose, result, requests }: Attempt): boolean {
  return (
    purpose === "choose-option" && (result === "denied" || requests.some(({ is_held, is_own }) => is_held && is_own))
  );
}

/** `presses` are those of the likeliest control that says that it adds. */
function whyNotAdded(
  attempts: readonly Attempt[],
  presses: Attempt[],
  change: CartChange,
  names: readonly string[],
): Obstacle | null {
  const [press, last] = [presses.at(-1), attempts.at(-1)];
  if (!press || !last) return null;
  const { url } = press.before;
  const error = errorIn(presses);
  if (error?.kind === "robots_closed") return error;
  const unset = press.selection?.unset ?? [];
  const withheld = requestIn(press, names) ?? restraintIn([...attempts.filter(isHeldChoice), press]);
  if (withheld && !isProved(error)) return withheld;
  if (unset.length > 0) {
    return undecided(
      url,
      `The item was not added, but we could not be sure of our choice for ${listOf(unset.map(said))}.`,
    );
  }
  // Beside a sign of success, and with no cart to go by, what else the page says is no answer to us.
  if (press.sign && change.is === "unknown" && !error) return whyUnchanged(attempts, presses, press, change);
  // A message that still stands from the first press is no news at the second.
  const answered = presses.findLast(({ messages }) => messages.length > 0);
  const spoken = answered && (press === answered || !press.sign) ? answered : press;
  const refusal = requestIn(spoken, names) ?? refusalIn(spoken, names);
  const soldOut = refusal?.kind === "store_message" && messageOf(spoken, ["sold_out"], names);
  return (
    error ??
    signInFor(press, last, names) ??
    handlerErrorIn(presses) ??
    (soldOut && refusal ? { ...refusal, kind: "sold_out" } : refusal) ??
    whyUnchanged(attempts, presses, press, change)
  );
}

function possibleOrderIn(clicks: readonly Attempt[]): Obstacle | null {
  const press = clicks.find(mayHaveBought);
  if (!press) return null;
  const detail = `The store took what ${controlOf(press, "a button")} sent, and we saw no item in the cart. Please check that it made no order.`;
  return undecided(press.after.url, detail);
}

function wrongQuantity(change: CartChange, press: Attempt | undefined): Obstacle | null {
  const chosen = press?.selection?.quantity;
  if (change.is !== "item" || !chosen || !change.line?.is_counted || change.line.quantity === chosen) return null;
  const detail = `We chose a quantity of ${chosen}, and the cart gained ${change.line.quantity}. We cannot tell why.`;
  return undecided(change.reading.url, detail);
}

/** A press that only asked something, with the press that answered it, is one try at adding. */
function withFollowUpsJoined(attempts: readonly Attempt[]): Attempt[] {
  const joined: Attempt[] = [];
  for (const attempt of attempts) {
    const place = attempt.continues ? joined.findLastIndex(isAddPress) : -1;
    const first = joined[place];
    if (!first) joined.push(attempt);
    else if (attempt.result !== "done")
      joined[place] = {
        ...first,
        selection: first.selection && { ...first.selection, unset: [attempt.control?.name ?? ""] },
      };
    else {
      const { before, control, selection } = first;
      const [requests, has_acted] = [[...first.requests, ...attempt.requests], first.has_acted || attempt.has_acted];
      joined[place] = { ...attempt, before, control, selection, requests, has_acted, sign: attempt.sign ?? first.sign };
    }
  }
  return joined;
}

/** Whether the attempts at one product put it in the cart, and if not, what they prove. */
export function judgeAdd(recorded: readonly Attempt[], names: readonly string[] = []): AddStage | null {
  const attempts = withFollowUpsJoined(recorded);
  const last = attempts.at(-1);
  if (!last) return null;
  const clicks = attempts.filter((attempt) => isAddPress(attempt) && attempt.result === "done");
  const change = cartChangeIn(attempts);
  const isAdded = change.is === "item" || clicks.some(({ handoff }) => handoff);
  const known = clicks.filter(({ control }) => control?.is_identified);
  const presses = known.filter(({ control }) => control?.name === known[0]?.control?.name);
  const press = isAdded ? clicks.at(-1) : (presses.at(-1) ?? clicks.at(-1));
  const wall = attempts
    .filter(({ purpose }) => purpose !== "read-cart")
    .map(wallIn)
    .findLast(Boolean);
  const obstacle = isAdded
    ? wrongQuantity(change, press)
    : (wall ??
      possibleOrderIn(clicks) ??
      whyNotAdded(attempts, presses, change, names) ??
      whyNoControl(attempts, last));
  return {
    at: last.at,
    url: (clicks[0] ?? last).before.url,
    obstacle,
    confirm_ms: press?.sign?.ms ?? null,
    sign: press?.sign?.words ?? null,
    clicks: clicks.length,
    options: press?.selection?.options ?? [],
    shown_price: press?.selection?.shown_price ?? null,
    cart: change.is === "unknown" ? null : change.reading,
  };
}
