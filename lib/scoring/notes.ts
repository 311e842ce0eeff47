import type { Facts } from "@/lib/checks/facts/facts";
import { counted, listOf, pathOf, quote, sentences } from "@/lib/checks/wording";
import { isEmptyShell } from "@/lib/extract/page-kind";
import type { Check } from "@/lib/run/check";
import type { WayInKind } from "@/lib/run/vocabulary";
import type { WalkLog } from "@/lib/run/walk-evidence";
import type { Rubric } from "./rubric-types";
import type { Score } from "./score";

const WAYS_IN: Record<WayInKind, string> = {
  "basic-auth": "the user name and password",
  "storefront-password": "the storefront password",
  "secret-header": "the secret header",
};

/** What the reader should know besides the checks. */
export function notesOf(facts: Facts): string[] {
  const { evidence, log, homePage, lock } = facts;
  const notes = [
    !lock &&
      evidence.way_in.length > 0 &&
      `We were given ${listOf(evidence.way_in.map((kind) => WAYS_IN[kind]))} to get in. An agent without that may see less.`,
    !log &&
      homePage !== null &&
      isEmptyShell(homePage.page) &&
      "Your home page arrives as an empty shell that scripts fill. That is what an agent without a browser gets; a walk, which uses a real browser, may well get further.",
    ...(log ? walkNotes(log, facts.checkout.state === "done") : unreadPages(facts)),
  ];
  return notes.filter((note) => note !== false);
}

/** A scan can find a product by the sitemap alone. */
function unreadPages({ product, home, givenStop }: Facts): string[] {
  if (!product) return [];
  return [
    ...(home.state === "unmeasured" ? [sentences(home.obstacle.detail)] : []),
    ...(givenStop ? [sentences(givenStop.obstacle.detail, `We read ${pathOf(product.url)} instead`)] : []),
  ];
}

function walkNotes({ moves, find, script_errors }: WalkLog, finished: boolean): (string | false)[] {
  const passedOver = find?.passed_over ?? [];
  const errors = [...new Set(script_errors?.map(({ message }) => message))];
  return [
    moves.some(({ kind }) => kind === "hide-cookie-dialog") &&
      "A cookie dialog was in the way. We hid it in our own browser without answering it, so no choice was recorded.",
    passedOver.length > 0 &&
      sentences(
        `We also opened ${counted(passedOver.length, "other product")}`,
        ...passedOver.map(({ url, why }) => `${pathOf(url)}: ${why}`),
      ),
    // A finished journey lists them in its own check.
    !finished &&
      errors.length > 0 &&
      sentences(
        `We heard ${counted(errors.length, "script error")} on the way: ${listOf(errors.slice(0, 3).map(quote))}`,
      ),
  ];
}

/** Why a run is not complete. */
export function statusDetail(score: Score, facts: Facts, checks: readonly Check[], rubric: Rubric): string | null {
  if (score.status === "complete") return null;
  if (facts.evidence.abort) return facts.evidence.abort.detail;
  const idle = checks.filter(({ measured }) => measured.trial_proved_nothing === true);
  if (idle.length > 0)
    return sentences("The trial proved nothing about any route", ...idle.map(({ evidence }) => evidence));
  const stop = [facts.find, facts.add, facts.checkout].find(({ state }) => state === "unmeasured");
  if (stop?.state === "unmeasured") return sentences(stop.obstacle.detail);
  const unmeasured = checks.filter(({ result, weight }) => result === "environment" && weight > 0);
  const cause =
    unmeasured.find(({ url }) => url === facts.robots.home.url) ??
    unmeasured.find(({ section }) => section === "buyable" || section === "cart_checkout");
  if (cause) return cause.evidence;
  return score.incomplete_reason
    ? rubric.incompleteReasons[score.incomplete_reason]
    : "The test ended before every step was tried.";
}
