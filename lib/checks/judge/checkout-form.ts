import type { Attempt, CheckoutFlaw } from "@/lib/run/attempt";
import type { Obstacle } from "@/lib/run/walk-evidence";
import { pathOf } from "../wording";
import { doubtAbout, gapIn, restraintIn, said, undecided, unreachedIn, wallIn } from "./obstacles";
import { hitchIn } from "./requests";

export const SOUGHT = "the checkout";

export function isOnwardPress({ action, purpose }: Attempt): boolean {
  return action === "press" && (purpose === "checkout" || purpose === "continue-as-guest");
}

/** The cart's own way on led to the page in view, and no guess of ours. */
function isOnOwnWay(attempts: readonly Attempt[]): boolean {
  const start = attempts.findLastIndex(({ action }) => action === "open") + 1;
  const moved = attempts
    .slice(start)
    .filter((each) => isOnwardPress(each) && each.result === "done" && (each.has_acted || each.sign));
  return moved[0]?.control?.is_identified !== false;
}

/** Whether the form that the last of these attempts ended at belongs to this cart. */
export function isCartsOwnForm(attempts: readonly Attempt[]): boolean {
  const checkout = attempts.at(-1)?.after.checkout;
  return checkout?.is === "present" && (checkout.shows_cart || isOnOwnWay(attempts));
}

export function signInWall(last: Attempt, detail: string): Obstacle {
  const { url } = last.after;
  return doubtAbout(url, last.dead_end, "go on as a guest") ?? { kind: "sign_in", url, detail };
}

function flawObstacle(last: Attempt, { kind, quote }: CheckoutFlaw): Obstacle {
  const { url } = last.after;
  const at = `The checkout at ${pathOf(url)}`;
  switch (kind) {
    case "password":
      return signInWall(last, `${at} demands a password (${said(quote)}), and we found no way past it as a guest.`);
    case "no_payment":
      return { kind: "no_payment_method", url, detail: `${at} says ${said(quote)}.` };
    case "disabled":
      return (
        hitchIn([last]) ?? {
          kind: "checkout_masked",
          url,
          detail: `${at} shows its form, but every field stayed disabled.`,
        }
      );
    case "enquiry":
      return (
        doubtAbout(url, last.dead_end, SOUGHT) ?? {
          kind: "enquiry_only",
          url,
          detail: `The cart leads only to an enquiry form at ${pathOf(url)} (${said(quote)}), where nothing can be bought.`,
        }
      );
  }
}

/** Null when a guest can use the form that the attempts ended at. */
export function whyUnusable(attempts: readonly Attempt[], last: Attempt): Obstacle | null {
  const { url, checkout } = last.after;
  if (checkout?.flaw) return flawObstacle(last, checkout.flaw);
  const aim = attempts.findLast(({ action }) => action === "aim");
  if (aim?.result === "done") return null;
  if (!aim) return undecided(url, "We had to stop before we could see whether the checkout's form can be used.");
  if (aim.cover?.kind !== "mask" || !last.dead_end) return wallIn(aim) ?? unreachedIn(aim, "the checkout's form");
  const since = attempts.slice(Math.max(0, attempts.findLastIndex(isOnwardPress)));
  const cover = aim.cover.quote ? said(aim.cover.quote) : "a layer with no text";
  const detail = `The checkout's form at ${pathOf(url)} stayed under ${cover}, so it cannot be used.`;
  return restraintIn(since) ?? gapIn(last, Infinity) ?? hitchIn(since) ?? { kind: "checkout_masked", url, detail };
}
