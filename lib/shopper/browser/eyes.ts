import { setTimeout as delay } from "node:timers/promises";
import type { Frame } from "playwright-core";
import { z } from "zod";
import { type Activity, activitySchema, completeSnapshot, type Snapshot, sentSnapshotSchema } from "../view/snapshot";
import { blankView, type FrameSnapshot, View } from "../view/view";
import type { GuardedBrowser, KnownDocument } from "./guarded-browser";
import { callInPage, withinAnswerLimit } from "./page-calls";

/** What counts as "something may still happen" while we watch a page. */
export interface Patience {
  /** Only timers and requests begun from this time on are awaited. */
  since: number;
  limitMs: number;
  /** Timers up to this long are awaited. */
  timerMs: number;
  /** How long a page with nothing under way must stay the same; the second is for one that polls or has a socket. */
  quietMs: readonly [number, number];
}

const MAX_FRAMES = 6;
const MAX_LOOKS = 20;
const POLL_MS = 40;
/** A clock or a carousel never stops changing, so changes alone hold us up only this long. */
const RESTLESS_MS = 800;
const heldSnapshots = new WeakMap<Frame, Snapshot>();
const heldViews = new WeakMap<GuardedBrowser, { name: string; view: View }>();
const holderIds = new WeakMap<Frame, number>();

async function holderIdOf(frame: Frame): Promise<number | null> {
  if (!holderIds.has(frame)) {
    const element = await frame.frameElement().catch(() => null);
    const ask = element
      ?.evaluate((holder) => Reflect.get(window, "__storeShopper")("idOf", [holder]))
      .catch(() => null);
    const id = z.string().safeParse(ask && (await withinAnswerLimit(frame, ask)));
    if (id.success) holderIds.set(frame, Number(id.data));
  }
  return holderIds.get(frame) ?? null;
}

async function snapshotFrame(browser: GuardedBrowser, known: KnownDocument): Promise<FrameSnapshot | null> {
  const held = heldSnapshots.get(known.frame);
  const sent = await callInPage(known.frame, sentSnapshotSchema, "takeSnapshot", held?.name ?? "none");
  if (!sent) return null;
  const snapshot = completeSnapshot(sent, held);
  heldSnapshots.set(known.frame, snapshot);
  const { document } = snapshot.activity;
  browser.documents.set(document, known);
  const frames = new Map<number, FrameSnapshot>();
  const ownFrames = known.frame
    .childFrames()
    .filter((frame) => frame.url() === "about:srcdoc" || browser.access.grant.inScope(frame.url()));
  for (const frame of ownFrames.slice(0, MAX_FRAMES)) {
    const id = await holderIdOf(frame);
    const isShown = snapshot.nodes.some((node) => "id" in node && node.id === id && node.sight === "shown");
    const inner = id !== null && isShown ? await snapshotFrame(browser, { frame, holder: { document, id } }) : null;
    if (id !== null && inner) frames.set(id, inner);
  }
  return { snapshot, frames };
}

function nameOf({ snapshot, frames }: FrameSnapshot): string {
  return [snapshot.name, snapshot.url, ...[...frames.values()].map(nameOf)].join();
}

/** A page that has not changed keeps all that was read from it. */
function viewOf(browser: GuardedBrowser, taken: FrameSnapshot): View {
  const [held, name] = [heldViews.get(browser), nameOf(taken)];
  const view = new View(taken, Date.now(), held?.name === name ? held.view : undefined);
  heldViews.set(browser, { name, view });
  return view;
}

/** The page as it stands once any page load has ended. */
export async function look(browser: GuardedBrowser): Promise<View> {
  for (let looks = 0; looks < MAX_LOOKS; looks += 1) {
    browser.access.signal.throwIfAborted();
    await browser.loads.untilSettled();
    const shown = browser.loads.current();
    // Laying out what came of such a page can take minutes.
    if (shown?.failure?.kind === "too_large") return blankView(shown.finalUrl, Date.now());
    const loadsBefore = browser.loads.all.length;
    const taken = await snapshotFrame(browser, { frame: browser.page.mainFrame(), holder: null });
    if (browser.loads.all.length !== loadsBefore) continue;
    if (taken && !taken.snapshot.url.startsWith("chrome-error:")) return viewOf(browser, taken);
    if (taken || looks > 2) return blankView(browser.loads.current()?.finalUrl ?? browser.page.url(), Date.now());
  }
  throw new Error(`The page at ${browser.page.url()} keeps reloading itself.`);
}

/** Each document's activity after a short wait for a change; null for one that has gone. */
function nextActivities(browser: GuardedBrowser, view: View, patience: Patience): Promise<(Activity | null)[]> {
  const { since, timerMs } = patience;
  const asked = view.activities.map((activity) => {
    const frame = browser.documents.get(activity.document)?.frame;
    if (!frame) return delay(POLL_MS, activity);
    return callInPage(frame, activitySchema, "awaitActivity", activity.revision, POLL_MS, since, timerMs);
  });
  return Promise.all(asked);
}

function eventCount({ loads, gate, happenings }: GuardedBrowser): number {
  const answered = happenings.calls.filter((call) => call.state !== "pending" && !call.isRoutine).length;
  return (
    loads.all.length + gate.refusals.filter(({ inOurTab }) => inOurTab).length + happenings.alerts.length + answered
  );
}

/**
 * Looks again at each change until `find` finds something, or until nothing more can happen: no request, timer or
 * animation is under way. No time is spent on a page that is already done.
 */
export async function watch<Found>(
  browser: GuardedBrowser,
  patience: Patience,
  find: (view: View) => Found | null | undefined | false,
): Promise<{ view: View; found: Found | null }> {
  const endsAt = Date.now() + patience.limitMs;
  let busyAt = Date.now();
  for (;;) {
    const eventsSeen = eventCount(browser);
    const wasLoading = browser.loads.isLoading();
    const view = await look(browser);
    const found = find(view);
    if (found) return { view, found };
    if (wasLoading) busyAt = view.takenAt;
    for (let hasChanged = false; !hasChanged; ) {
      if (Date.now() >= endsAt + browser.gate.heldMsSince(patience.since)) return { view, found: null };
      const activities = await nextActivities(browser, view, patience);
      const now = Date.now();
      const isBusy = browser.loads.isLoading() || browser.happenings.awaitsCall(patience.since, patience.limitMs);
      const hasNews = eventCount(browser) !== eventsSeen;
      if (isBusy || hasNews || activities.some((activity) => !activity || activity.busy)) busyAt = now;
      hasChanged =
        hasNews ||
        view.activities.some(({ document, revision }, index) => {
          return activities[index]?.document !== document || activities[index].revision !== revision;
        });
      const quietMs = patience.quietMs[activities.some((activity) => activity?.channel !== "none") ? 1 : 0];
      const isQuiet = !hasChanged && now - Math.max(busyAt, view.takenAt) >= quietMs;
      if (isQuiet || view.takenAt - busyAt >= quietMs + RESTLESS_MS) return { view, found: null };
      // What is looked for may depend on the time, such as a call that is no longer worth waiting for.
      const foundMeanwhile = !hasChanged && find(view);
      if (foundMeanwhile) return { view, found: foundMeanwhile };
    }
  }
}

/** The page once nothing more is under way. */
export async function settle(browser: GuardedBrowser, patience: Patience): Promise<View> {
  return (await watch(browser, patience, () => null)).view;
}

/** The window as a JPEG; null when the page will not be pictured. */
export async function screenshot(browser: GuardedBrowser): Promise<Uint8Array | null> {
  const options = { format: "jpeg", quality: 65, optimizeForSpeed: true } as const;
  const taking = browser.devtools.send("Page.captureScreenshot", options).catch(() => null);
  const picture = await withinAnswerLimit(browser.page.mainFrame(), taking);
  return picture && Buffer.from(picture.data, "base64");
}
