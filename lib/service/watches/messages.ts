import { checkTitle, formatDateTime, headline } from "@/lib/report";
import { findCheck, whyUnfinished } from "@/lib/report/assess";
import {
  cureOf,
  formatDuration,
  journeyName,
  stopDetail,
  stopPicture,
  whatChanged,
  workingPicture,
} from "@/lib/report/incident";
import { journeyWords } from "@/lib/report/wording";
import type { RunDocument } from "@/lib/run/document";
import { ROUTE_NAMES } from "@/lib/run/verdict";
import type { Move } from "@/lib/run/walk-evidence";
import type { AlertMessage, AlertPicture } from "@/lib/service/alerts/message";
import type { Incident, Journey, Store } from "@/lib/service/database/generated/client";
import { reportUrl } from "@/lib/service/runs/read";
import { settings } from "@/lib/service/settings";
import { ROUTE_PREFIX } from "./rules";

export interface WalkOfJourney {
  store: Store;
  journey: Journey;
  runId: string;
  document: RunDocument;
  endedAt: Date;
}

type OtherWalk = Pick<WalkOfJourney, "runId" | "document"> | null;

export function incidentUrl(incidentId: string): string {
  return `${settings().APP_URL}/dashboard/incidents/${incidentId}`;
}

function factsOf({ store, journey, runId, document }: WalkOfJourney): NonNullable<AlertMessage["walk"]> {
  const { device = "desktop", variant = {} } = document;
  return {
    store_id: store.id,
    site: store.site,
    journey_id: journey.id,
    url: journey.url,
    device,
    variant,
    run_id: runId,
    report_url: reportUrl(runId),
  };
}

function aboutIncident(walk: WalkOfJourney, incident: Incident): Pick<AlertMessage, "walk" | "incident" | "action"> {
  const { id, startedAt, closedAt } = incident;
  return {
    walk: factsOf(walk),
    incident: { id, started_at: startedAt.toISOString(), closed_at: closedAt?.toISOString() ?? null },
    action: { label: "See the incident", url: incidentUrl(id) },
  };
}

function aboutWalk(walk: WalkOfJourney): Pick<AlertMessage, "walk" | "incident" | "action" | "pictures"> {
  const action = { label: "Read the report", url: reportUrl(walk.runId) };
  return { walk: factsOf(walk), incident: null, action, pictures: [] };
}

function picture(name: AlertPicture["name"], caption: string, walk: OtherWalk, move: Move | null): AlertPicture[] {
  if (!walk || !move?.screenshot) return [];
  return [{ name, caption: `${caption}, ${formatDateTime(move.at)}`, runId: walk.runId, blob: move.screenshot }];
}

function journeyLine({ document }: WalkOfJourney): string {
  return `Journey: ${journeyName(document)}.`;
}

function subjectOf({ store, document }: WalkOfJourney): string {
  return store.site + journeyWords(document);
}

export function openedMessage(walk: WalkOfJourney, incident: Incident, reached: OtherWalk): AlertMessage {
  const { document } = walk;
  const stop = stopPicture(document);
  const changes = reached ? whatChanged(reached.document, document) : [];
  const cure = cureOf(document);
  const lastGood = reached
    ? `The last walk that got through was on ${formatDateTime(reached.document.started_at)}.`
    : "No walk of this journey has got through yet.";
  return {
    type: "incident.opened",
    title: `Checkout blocked at ${subjectOf(walk)}`,
    paragraphs: [
      [headline(document), stopDetail(document) ?? ""],
      [
        `First seen on ${formatDateTime(incident.startedAt)}, and confirmed by a second walk. ${lastGood}`,
        journeyLine(walk),
      ],
      changes.length > 0
        ? ["What changed:", ...changes.flatMap(({ before, now }) => [`Before: ${before}`, `Now: ${now}`])]
        : [],
      cure ? [`The fix: ${cure.title}.`, ...cure.steps.map((step, index) => `${index + 1}. ${step}`)] : [],
    ],
    pictures: [
      ...picture("before", "Before", reached, reached && workingPicture(reached.document, document)),
      ...picture("after", "Blocked", walk, stop),
    ],
    ...aboutIncident(walk, incident),
  };
}

export function closedMessage(walk: WalkOfJourney, incident: Incident, blocked: OtherWalk): AlertMessage {
  const stop = blocked && stopPicture(blocked.document);
  const lasted = formatDuration(walk.endedAt.getTime() - incident.startedAt.getTime());
  return {
    type: "incident.closed",
    title: `Checkout reached again at ${subjectOf(walk)}`,
    paragraphs: [
      [headline(walk.document)],
      [`The incident lasted ${lasted}, from ${formatDateTime(incident.startedAt)}.`, journeyLine(walk)],
    ],
    pictures: [
      ...picture("before", "Blocked", blocked, stop),
      ...picture("after", "Working again", walk, workingPicture(walk.document, blocked?.document)),
    ],
    ...aboutIncident(walk, incident),
  };
}

export function untestedMessage(walk: WalkOfJourney): AlertMessage {
  const { document } = walk;
  const reason = whyUnfinished(document) ?? stopDetail(document) ?? headline(document);
  return {
    type: "journey.not_tested",
    title: `We cannot test ${subjectOf(walk)}`,
    paragraphs: [
      [
        "Three walks in a row ended with no verdict, so we cannot tell you whether your checkout works. We keep trying.",
      ],
      [`The reason: ${reason}`],
      [journeyLine(walk)],
    ],
    ...aboutWalk(walk),
  };
}

function slipLine(document: RunDocument, id: string): string {
  const trial = document.routes?.find(({ route }) => ROUTE_PREFIX + route === id);
  if (trial) return `Buying through ${ROUTE_NAMES[trial.route]}: ${trial.summary}`;
  return `“${checkTitle(id)}” no longer holds. ${findCheck(document, id)?.evidence}`;
}

export function slippedMessage(walk: WalkOfJourney, ids: string[]): AlertMessage {
  return {
    type: "checks.failing",
    title: `Something that passed now fails at ${subjectOf(walk)}`,
    paragraphs: [
      ["This used to pass, and has failed in two walks in a row:", ...ids.map((id) => slipLine(walk.document, id))],
      [headline(walk.document), journeyLine(walk)],
    ],
    ...aboutWalk(walk),
  };
}
