import type { Attempt } from "@/lib/run/attempt";
import type { CheckoutStage, Obstacle } from "@/lib/run/walk-evidence";
import { pathOf } from "../wording";
import { isCartsOwnForm, isOnwardPress, SOUGHT, signInWall, whyUnusable } from "./checkout-form";
import { messageOf, refusalIn, requestIn } from "./messages";
import { whyNoCart } from "./no-cart";
import {
  controlOf,
  deadEndAfter,
  doubtAbout,
  gapIn,
  isProved,
  restraintIn,
  said,
  undecided,
  unreachedIn,
  wallIn,
} from "./obstacles";
import { errorIn, handlerErrorIn, hitchIn, ownFailureIn } from "./requests";

const FORM_SIZED_FRAME = 30_000;
/** Nothing that says that it leads to the checkout was pressed. */
function whyNoWayOn(attempts: readonly Attempt[], last: Attempt, cartReadings: readonly Attempt[]): Obstacle {
  const { url, cart } = last.after;
  const presses = attempts.filter(isOnwardPress);
  const notice = last.dead_end?.notice;
  const guess = presses.find(
    ({ has_acted, after, before }) => has_acted && (after.url === before.url || after.checkout?.is !== "absent"),
  );
  const hindrance =
    (cart ? null : whyNoCart([...cartReadings, ...attempts.filter(({ purpose }) => purpose === "read-cart")])) ??
    restraintIn(
      attempts.filter((each) => isOnwardPress(each) || each.requests.some(({ is_held, is_own }) => is_held && is_own)),
    ) ??
    unreachedIn(presses.at(-1), "the checkout button") ??
    gapIn(last, FORM_SIZED_FRAME) ??
    hitchIn([...cartReadings.slice(-2), ...attempts]) ??
    ((cart?.lines.length || cart?.quote) && !cartReadings.at(-1)?.is_guess
      ? null
      : undecided(url, "We found no cart that we could read, and no way on from it.")) ??
    (guess &&
      undecided(url, `We could not tell which control leads to the checkout. We tried ${controlOf(guess, "one")}.`)) ??
    doubtAbout(url, last.dead_end, SOUGHT);
  if (hindrance) return hindrance;
  if (notice?.kind === "sign_in")
    return { kind: "sign_in", url, detail: `The cart offers only a sign-in (${said(notice.quote)}).` };
  if (notice?.kind === "enquiry")
    return { kind: "enquiry_only", url, detail: `The cart offers only an enquiry (${said(notice.quote)}).` };
  if (notice?.kind === "disabled") return { kind: "no_control", url, detail: `${said(notice.quote)} stayed disabled.` };
  if (notice)
    return { kind: "store_message", url, detail: `The cart says ${said(notice.quote)}, and offers no way on.` };
  return { kind: "no_control", url, detail: `We found no control at ${pathOf(url)} that leads to a checkout.` };
}

/** The press led somewhere, or nowhere, with no error and no word from the store. */
function whyNoForm(presses: Attempt[], press: Attempt, last: Attempt, since: readonly Attempt[]): Obstacle {
  const { url, cart, checkout } = press.after;
  const control = controlOf(press, "the checkout button");
  const hindrance = gapIn(press, FORM_SIZED_FRAME) ?? hitchIn(since);
  if (checkout?.is !== "absent")
    return undecided(url, `We could not tell whether the form at ${pathOf(url)} is a checkout.`);
  if (hindrance) return hindrance;
  const wasSent = press.requests.some(
    ({ is_own, method, status, asked }) => is_own && (method !== "GET" || asked) && (status ?? 500) < 400,
  );
  const hasLoaded = press.requests.some(({ kind }) => kind === "page");
  const hasPosted = press.requests.some(({ kind, method }) => kind === "page" && method !== "GET");
  const mayBeLast = press.permit !== "write" || press.purpose === "continue-as-guest" || hasPosted;
  const mayHaveOrdered = hasLoaded ? mayBeLast && !cart?.lines.length : presses.length === 1;
  if (wasSent && mayHaveOrdered) {
    return undecided(
      url,
      `After the click on ${control} we saw no form and no way on. Please check that it made no order.`,
    );
  }
  if (last.dead_end?.doubts[0]) return undecided(url, last.dead_end.doubts[0]);
  if (cart?.lines.length === 0 && cart.quote) {
    return {
      kind: "cart_empty",
      url,
      detail: `On the way to the checkout the cart lost the item: it showed ${said(cart.quote)}.`,
    };
  }
  const stays = ({ after, before }: Attempt): boolean => after.url === before.url && Boolean(after.cart?.lines.length);
  if (presses.filter(stays).length >= 2 && stays(press)) {
    const returns = press.requests.some(({ kind }) => kind === "page");
    const detail = `We clicked ${control} twice, and ${returns ? "each time it led back to the cart" : "no checkout opened"}.`;
    return { kind: "no_effect", url, detail };
  }
  const detail = `The click on ${control} led to ${pathOf(url)}, where no form asked for contact, delivery or payment details.`;
  return doubtAbout(url, deadEndAfter(press, last.dead_end), SOUGHT) ?? { kind: "no_checkout_form", url, detail };
}

/** What looked like a way around a sign-in form led to no checkout, so the sign-in stands. */
function behindSignIn(presses: readonly Attempt[], last: Attempt, obstacle: Obstacle): Obstacle {
  const walled = presses.find(({ after }) => after.asks_sign_in && !after.cart?.lines.length);
  return walled && obstacle.kind === "no_checkout_form"
    ? signInWall({ ...last, after: walled.after }, signInAt(walled))
    : obstacle;
}

function signInAt({ after }: Attempt): string {
  return `The store asks for a sign-in at ${pathOf(after.url)}, and we found no way past it as a guest.`;
}

function whyNoCheckout(attempts: readonly Attempt[], last: Attempt, cartReadings: readonly Attempt[]): Obstacle {
  const known = attempts.filter((each) => isOnwardPress(each) && each.result === "done" && each.control?.is_identified);
  const press = known.at(-1);
  if (!press)
    return (
      attempts.map(wallIn).findLast((wall) => wall?.kind === "age_gate") ?? whyNoWayOn(attempts, last, cartReadings)
    );
  const presses = known.filter(({ control }) => control?.name === press.control?.name);
  const since = attempts.slice(attempts.indexOf(press));
  const reloads = since.filter((each) => each.action === "open" && ownFailureIn(each));
  const error = errorIn([...presses, ...reloads]);
  const spoken = presses.findLast(({ messages, invalid_field }) => messages.length > 0 || invalid_field) ?? press;
  const asksSignIn =
    (press.after.asks_sign_in && !(press.before.asks_sign_in && press.after.cart?.lines.length)) ||
    messageOf(spoken, ["sign_in"]);
  const isAtRest = press.after.url === press.before.url || press.after.cart !== undefined;
  // A refusal needs no second press.
  const isDeniedRepeat = ({ result, control }: Attempt): boolean =>
    result === "denied" && control?.name === press.control?.name;
  return (
    wallIn(press) ??
    (isProved(error) ? error : null) ??
    restraintIn(isProved(refusalIn(spoken)) ? since.filter((each) => !isDeniedRepeat(each)) : since) ??
    error ??
    unreachedIn(since.findLast(isOnwardPress), "the checkout button") ??
    (asksSignIn
      ? (gapIn(press, FORM_SIZED_FRAME) ?? signInWall({ ...last, after: press.after }, signInAt(press)))
      : null) ??
    handlerErrorIn(presses) ??
    (isAtRest ? requestIn(spoken) : null) ??
    (isAtRest || isProved(refusalIn(spoken)) ? refusalIn(spoken) : null) ??
    behindSignIn(known, last, whyNoForm(presses, press, last, since))
  );
}

/** A cart may lack its way on for want of a request that we held back as it was drawn. */
function heldInCart(adding: readonly Attempt[]): Obstacle | null {
  const drawing = adding.findLast(({ after, requests }) => after.cart && requests.some(({ kind }) => kind === "page"));
  const own = drawing?.requests.filter(({ is_own }) => is_own);
  return drawing && own ? restraintIn([{ ...drawing, control: null, requests: own }]) : null;
}

/** That there is no way on cannot be said while we held one back, or did not follow one to another site. */
function ourShareIn({ kind }: Obstacle, attempts: readonly Attempt[], adding: readonly Attempt[]): Obstacle | null {
  const isHeldWay = (attempt: Attempt): boolean =>
    isOnwardPress(attempt) &&
    attempt.control?.is_identified === true &&
    attempt.requests.some(({ is_held, is_own }) => is_held && is_own);
  const findsNoWay = /^(no_control|no_effect|script_error|no_checkout_form|sign_in|enquiry_only)$/.test(kind);
  const isInCart = /^(no_control|no_effect|script_error)$/.test(kind);
  const away = attempts
    .filter(isOnwardPress)
    .flatMap(({ requests }) => requests)
    .find(({ kind: of, failure }) => of === "page" && failure?.kind === "out_of_scope");
  const unfollowed =
    away && undecided(away.url, `A control led to ${URL.parse(away.url)?.host}, which we may not open.`);
  return (
    (findsNoWay ? (restraintIn(attempts.filter(isHeldWay)) ?? unfollowed) : null) ??
    (isInCart ? heldInCart(adding) : null)
  );
}

/**
 * Whether the attempts on the way from the cart reached a checkout, and if not, what they prove.
 * `adding` are the earlier attempts at this product, whose tries at opening the cart explain a way that never began.
 */
export function judgeCheckout(attempts: readonly Attempt[], adding: readonly Attempt[] = []): CheckoutStage | null {
  const last = attempts.at(-1);
  if (!last) return null;
  const unconfirmed = { at: last.at, confirm_ms: null, sign: null, fields: [] };
  if (last.handoff)
    return {
      ...unconfirmed,
      url: last.before.url,
      obstacle: null,
      confirm_ms: last.sign?.ms ?? null,
      sign: last.sign?.words ?? null,
    };
  const cartReadings = adding.filter(({ purpose }) => purpose === "read-cart");
  const found = isCartsOwnForm(attempts) ? whyUnusable(attempts, last) : whyNoCheckout(attempts, last, cartReadings);
  const obstacle = (found && ourShareIn(found, attempts, adding)) ?? found;
  if (obstacle) return { ...unconfirmed, url: obstacle.url, obstacle };
  const times = attempts.flatMap((attempt) => (isOnwardPress(attempt) && attempt.sign ? [attempt.sign.ms] : []));
  return {
    at: last.at,
    url: last.after.url,
    obstacle: null,
    confirm_ms: times.length > 0 ? Math.max(...times) : null,
    sign: "the checkout form was shown",
    fields: last.after.checkout?.fields ?? [],
  };
}
