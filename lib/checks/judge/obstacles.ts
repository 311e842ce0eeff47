import type { Attempt, DeadEnd } from "@/lib/run/attempt";
import type { Obstacle } from "@/lib/run/walk-evidence";
import { pathOf, shorten } from "../wording";

/** After these, another control or another product would fare no better. */
const WALLS = /^(challenge|access_denied|password_page|age_gate|robots_closed)$/;

export function isWall(obstacle: Obstacle): boolean {
  return WALLS.test(obstacle.kind);
}

export function undecided(url: string, detail: string): Obstacle {
  return { kind: "environment", url, detail };
}

export function isProved(obstacle: Obstacle | null | undefined): obstacle is Obstacle {
  return Boolean(obstacle && obstacle.kind !== "environment");
}

export function said(text: string): string {
  return `“${shorten(text, 140)}”`;
}

export function controlOf({ control }: Attempt, fallback: string): string {
  return control?.name ? said(shorten(control.name, 60)) : fallback;
}

function challengeObstacle(url: string, vendor: string, marker: string): Obstacle {
  const detail = `A bot challenge (${vendor}, known by ${said(marker)}) stands at ${pathOf(url)}.`;
  return { kind: "challenge", url, vendor, detail };
}

/** A challenge, a password page or an age gate that this attempt ended at. */
export function wallIn(attempt: Attempt): Obstacle | null {
  const { url, wall } = attempt.after;
  // A challenge whose own request we held back might have cleared.
  if (wall?.kind === "challenge")
    return restraintIn([attempt]) ?? challengeObstacle(url, wall.vendor ?? "", wall.quote);
  if (wall?.kind === "password_page") {
    return { kind: "password_page", url, detail: `A password page stands at ${pathOf(url)}.` };
  }
  if (wall?.kind === "way_in_refused") return undecided(url, `The store refused ${wall.quote} that we were given.`);
  const asked = wall?.quote ?? (attempt.cover?.kind === "age" ? attempt.cover.quote : null);
  if (asked !== null) {
    const detail = `An age gate shuts the way (${said(asked)}). We never answer an age question.`;
    return { kind: "age_gate", url, detail };
  }
  const call = attempt.requests.find(
    ({ challenge, about, kind, is_own }) =>
      challenge && is_own && kind === "call" && about !== "aside" && !attempt.sign,
  );
  return call?.challenge ? challengeObstacle(call.url, call.challenge.vendor, call.challenge.marker) : null;
}

/** Why a proof cannot rest on this page: we did not get all of it. */
export function gapIn({ after, control }: Attempt, leastFrameArea: number): Obstacle | null {
  const frame = after.blocked_frame;
  if (frame && frame.area >= leastFrameArea) {
    const closed = `robots.txt closes ${pathOf(frame.url)} to us.`;
    // It counts only when a control that we know led there.
    if (frame.by_robots && control?.is_identified) return { kind: "robots_closed", url: frame.url, detail: closed };
    if (frame.by_robots) return undecided(after.url, `Part of the page is a frame that we may not open: ${closed}`);
    return undecided(
      after.url,
      `Part of the page is a frame from ${URL.parse(frame.url)?.host}, which we may not open.`,
    );
  }
  return after.gaps?.[0] ? undecided(after.url, after.gaps[0]) : null;
}

/** A page whose own script is missing may have no words by which to know its language. */
export function deadEndAfter(load: Attempt | undefined, end: DeadEnd | undefined): DeadEnd | undefined {
  const lacksScript = load?.requests.some(({ kind, is_own, status }) => kind === "script" && is_own && status === 404);
  return end && lacksScript ? { ...end, is_language_known: true } : end;
}

/** Why "nothing was left to try" cannot be said of this page. Null when it can. */
export function doubtAbout(url: string, end: DeadEnd | undefined, sought: string): Obstacle | null {
  if (!end) return undecided(url, `We had to stop before we had tried every way to ${sought}.`);
  if (end.doubts[0]) return undecided(url, end.doubts[0]);
  if (end.untried[0] !== undefined) {
    const control = end.untried[0] ? said(end.untried[0]) : "a control with no name";
    return undecided(url, `We could not tell whether ${control} is a way to ${sought}, and we did not try it.`);
  }
  if (end.is_language_known) return null;
  return undecided(url, `We found no way to ${sought}, but the page is in a language that we do not read.`);
}

/** What we ourselves kept from happening in these attempts: a control left unpressed, or a request left unsent. */
export function restraintIn(attempts: readonly Attempt[]): Obstacle | null {
  for (const attempt of attempts) {
    const control = controlOf(attempt, "a control with no name");
    const held = attempt.requests.find(({ is_held, about }) => is_held && about !== "aside");
    if (held) {
      const what = attempt.control ? `The click on ${control} began` : "The page began";
      return undecided(held.url, `${what} a request to ${pathOf(held.url)}. ${held.failure?.message}`);
    }
    if (attempt.result === "denied") {
      return undecided(attempt.before.url, `We did not press ${control}. ${attempt.permit_reason}`);
    }
  }
  return null;
}

/** A control that we could not get at. Something in its way that is no age gate proves nothing against the store. */
export function unreachedIn(attempt: Attempt | undefined, fallback: string): Obstacle | null {
  if (attempt?.result !== "covered" && attempt?.result !== "gone") return null;
  const control = controlOf(attempt, fallback);
  const { url } = attempt.after;
  if (attempt.result === "gone") return undecided(url, `We could not bring ${control} into view to click it.`);
  const cover = attempt.cover?.quote ? said(attempt.cover.quote) : "a layer with no text";
  return undecided(url, `Something that we could not close (${cover}) lies over ${control}.`);
}
