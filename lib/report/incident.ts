import type { RunDocument } from "@/lib/run/document";
import { journeyChoiceLabel } from "@/lib/run/journey-choice";
import type { Move } from "@/lib/run/walk-evidence";
import { assess, standingOf } from "./assess";
import { areAlike, diffRuns } from "./diff";
import { type FixCard, fixCards } from "./fix-cards";
import { journeyFrames } from "./journey-frames";
import { counted } from "./wording";

const MOST_CHANGES = 5;
const ECHO_OF_THE_STOP = "journey_uninterrupted";

/** Such as `Phone, Colour=Ink, /products/mug`. */
export function journeyName(journey: Pick<RunDocument, "url" | "device" | "variant">): string {
  const { pathname, search, hash } = new URL(journey.url);
  const page = pathname + search + hash;
  return `${journeyChoiceLabel(journey)}, ${page === "/" ? "from the home page" : page}`;
}

/** The last picture of a blocked walk. */
export function stopPicture(blocked: RunDocument): Move | null {
  return journeyFrames(assess(blocked)).findLast(({ move }) => move.screenshot)?.move ?? null;
}

/** In a walk that got through, the step at which the other was blocked. */
export function workingPicture(reached: RunDocument, blocked: RunDocument | undefined): Move | null {
  const pictured = reached.journey?.steps.filter((move) => move.screenshot) ?? [];
  const stage = blocked?.journey?.stop?.stage ?? "checkout";
  const atStage = { find: pictured[0], add: pictured.findLast(({ kind }) => kind === "add"), checkout: undefined };
  return atStage[stage] ?? pictured.at(-1) ?? null;
}

/** What stopped a blocked walk, in the words of its evidence. */
export function stopDetail(blocked: RunDocument): string | null {
  const failedRoute = blocked.routes?.find(({ outcome }) => outcome === "failed");
  const failedCheck = blocked.checks.find((check) => standingOf(check) === "failed");
  const details = [blocked.journey?.stop?.detail, failedRoute?.summary].filter(Boolean);
  return details.join(" ") || (failedCheck?.evidence ?? null);
}

/** What was seen before and now, for each check that got worse. One that only repeats the stop is left out. */
export function whatChanged(reached: RunDocument, blocked: RunDocument): { before: string; now: string }[] {
  const diff = diffRuns(reached, blocked);
  if (!diff.comparable || !areAlike(reached, blocked)) return [];
  const changes = diff.checks.flatMap(({ id, change, before, after }) =>
    change === "broke" && before && after && id !== ECHO_OF_THE_STOP
      ? [{ before: before.evidence, now: after.evidence }]
      : [],
  );
  const [was, is] = [reached.product?.name, blocked.product?.name];
  const product = was && is && was !== is ? [{ before: `We tried "${was}".`, now: `We tried "${is}".` }] : [];
  return [...changes.slice(0, MOST_CHANGES), ...product];
}

export function cureOf(blocked: RunDocument): FixCard | null {
  return fixCards(blocked).find((card) => card.endedJourney) ?? null;
}

/** Such as `2 hours 5 minutes`. */
export function formatDuration(ms: number): string {
  const minutes = Math.max(1, Math.round(ms / 60_000));
  const parts = { day: Math.floor(minutes / 1440), hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 };
  const shown = Object.entries(parts).filter(([unit, count]) => count > 0 && !(unit === "minute" && parts.day > 0));
  return shown.map(([unit, count]) => counted(count, unit)).join(" ");
}
