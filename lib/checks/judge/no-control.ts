import type { Attempt, Notice } from "@/lib/run/attempt";
import type { Obstacle } from "@/lib/run/walk-evidence";
import { isAddPress } from "./cart-change";
import { controlOf, doubtAbout, gapIn, restraintIn, said, undecided, unreachedIn } from "./obstacles";
import { errorIn, hitchIn } from "./requests";

const BUTTON_SIZED_FRAME = 3000;

function noticeObstacle(url: string, { kind, quote }: Notice): Obstacle {
  const says = `The page says ${said(quote)}, and offers no way to add the item.`;
  switch (kind) {
    case "sold_out":
    case "not_for_sale":
      return { kind, url, detail: says };
    case "enquiry":
      return { kind: "not_for_sale", url, detail: says };
    case "elsewhere":
      return { kind: "not_for_sale", url, detail: `The product is sold by a link to another site, ${quote}.` };
    case "sign_in":
      return { kind, url, detail: `The page asks for a sign-in (${said(quote)}) in place of a way to buy.` };
    case "disabled":
      return { kind: "no_control", url, detail: `${said(quote)} stayed disabled, whatever we chose.` };
  }
}

/** The attempts since the product's page was last loaded before this one. */
export function sinceLoad(attempts: readonly Attempt[], end: Attempt): Attempt[] {
  const upTo = attempts.slice(0, attempts.indexOf(end) + 1);
  const load = upTo.slice(0, -1).findLastIndex(({ requests }) => requests.some(({ kind }) => kind === "page"));
  return upTo.slice(Math.max(0, load));
}

/** No control that says that it adds was ever pressed. */
export function whyNoControl(attempts: readonly Attempt[], last: Attempt): Obstacle {
  const { url } = last.after;
  const notice = last.dead_end?.notice;
  if (last.dead_end?.doubts[0] && !attempts.some(isAddPress)) return undecided(url, last.dead_end.doubts[0]);
  if (notice && notice.kind !== "disabled" && !last.dead_end?.doubts[0])
    return gapIn(last, BUTTON_SIZED_FRAME) ?? noticeObstacle(url, notice);
  const presses = attempts.filter(isAddPress);
  const guess = presses.find((press) => press.has_acted || press.messages.length > 0);
  const triedInVain = guess && `We could not tell which control adds the item. We tried ${controlOf(guess, "one")}.`;
  const loads = attempts.filter(({ action, purpose }) => action === "open" || purpose === "follow");
  const behind = errorIn(loads.map((load) => ({ ...load, goal: "find" })));
  return (
    restraintIn(presses) ??
    unreachedIn(presses.at(-1), "the add button") ??
    (triedInVain ? undecided(url, triedInVain) : null) ??
    behind ??
    gapIn(last, BUTTON_SIZED_FRAME) ??
    hitchIn(sinceLoad(attempts, last)) ??
    doubtAbout(url, last.dead_end, "add the item") ??
    (notice && noticeObstacle(url, notice)) ?? {
      kind: "no_control",
      url,
      detail: "We found no control on the product's page that adds it to a cart.",
    }
  );
}
