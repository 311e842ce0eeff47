import { setTimeout as delay } from "node:timers/promises";
import { z } from "zod";
import { VIEWPORTS } from "@/lib/run/document";
import { MEASURE_LIMITS, type Measurement, measurementSchema, type TextRun } from "@/lib/run/trace-evidence";
import { findAddControls } from "../read/add-controls";
import { layersOf } from "../read/layers";
import { productOn } from "../read/product-page";
import { findTitle } from "../read/wanted-item";
import type { PageElement } from "../view/element";
import type { View } from "../view/view";
import type { GuardedBrowser } from "./guarded-browser";
import { callInPage, PageHung } from "./page-calls";

export interface Portrait {
  measurement: Measurement;
  /** A JPEG of the measured space; null when the page would not be pictured. */
  image: Uint8Array | null;
}

const CAPTURE_LIMIT_MS = 10_000;

/** The product's title and its add control: whatever holds them is the page, even if it floats. */
function essentials(view: View): PageElement[] {
  const item = productOn(view)?.item;
  if (!item) return [];
  const adds = findAddControls(view, item).flatMap(({ isSure, element }) => (isSure ? [element] : []));
  const add = adds.find((control) => !control.closest((at) => at.state.floats === true)) ?? adds[0];
  return [findTitle(view, item), add].flatMap((element) => element ?? []);
}

async function pose({ page }: GuardedBrowser, view: View): Promise<number> {
  const { document } = view.snapshot.activity;
  const idsOf = (elements: PageElement[]): number[] =>
    elements.flatMap((element) => element.closest((at) => at.document === document)?.id ?? []);
  const questions = layersOf(view).flatMap(({ kind, element }) =>
    kind === "cookie" && element.document === document ? [element] : [],
  );
  const ratio = z.number().min(1).max(4).catch(1);
  return (await callInPage(page.mainFrame(), ratio, "pose", document, idsOf(essentials(view)), idsOf(questions))) ?? 1;
}

/** The text in the store's own frames, moved to where each frame stands in the page. */
async function framedRuns(browser: GuardedBrowser, view: View, room: number): Promise<TextRun[]> {
  const runs: TextRun[] = [];
  for (const holder of view.elements) {
    const inner = holder.children[0]?.document ?? holder.document;
    const frame = inner !== holder.document && browser.documents.get(inner)?.frame;
    if (!frame || holder.closest((at) => at.state.floats === true)) continue;
    const measured = await callInPage(frame, measurementSchema, "measureText", MEASURE_LIMITS.height, room);
    const border = Math.round((holder.box.width - (measured?.width ?? 0)) / 2);
    const [x, y] = [holder.box.x + border, holder.box.y + border];
    for (const { box, words, block, ...run } of measured?.runs ?? []) {
      const moved = words?.map(([at, left, right]): [number, number, number] => [at, left + x, right + x]);
      runs.push({ ...run, block: -block, box: { ...box, x: box.x + x, y: box.y + y }, words: moved });
    }
  }
  return runs;
}

async function capture(
  { devtools, device }: GuardedBrowser,
  { width, height }: Measurement,
  pixelRatio: number,
): Promise<Uint8Array | null> {
  // A capture ends by restoring the window that its own session set, so that session must have set one.
  const window = VIEWPORTS[device];
  const screen = { screenWidth: window.width, screenHeight: window.height };
  await devtools.send("Emulation.setDeviceMetricsOverride", {
    ...window,
    ...screen,
    deviceScaleFactor: pixelRatio,
    mobile: device === "phone",
  });
  const taking = devtools.send("Page.captureScreenshot", {
    format: "jpeg",
    quality: 65,
    optimizeForSpeed: true,
    captureBeyondViewport: height > window.height,
    clip: { x: 0, y: 0, width, height, scale: 1 / pixelRatio },
  });
  const picture = await Promise.race([taking.catch(() => null), delay(CAPTURE_LIMIT_MS, null, { ref: false })]);
  return picture && Buffer.from(picture.data, "base64");
}

async function takePortrait(browser: GuardedBrowser, view: View): Promise<Portrait | null> {
  const pixelRatio = await pose(browser, view);
  const { height, runs: maxRuns } = MEASURE_LIMITS;
  const own = await callInPage(browser.page.mainFrame(), measurementSchema, "measureText", height, maxRuns);
  if (!own) return null;
  const framed = await framedRuns(browser, view, maxRuns);
  const runs = [...own.runs, ...framed.filter(({ box }) => box.y + box.height <= own.height)];
  const measurement = { ...own, cut_short: own.cut_short || runs.length > maxRuns, runs: runs.slice(0, maxRuns) };
  return { measurement, image: await capture(browser, measurement, pixelRatio) };
}

/** Measures and pictures the whole page, and leaves it as it was. Null when the page would not be measured. */
export async function photograph(browser: GuardedBrowser, view: View): Promise<Portrait | null> {
  let isHung = false;
  const portrait = await takePortrait(browser, view).catch((error) => {
    isHung = error instanceof PageHung;
    return null;
  });
  const ending = callInPage(browser.page.mainFrame(), z.null(), "endPose").catch(() => null);
  // A page that has hung once would cost the walk the same wait again.
  if (!isHung) await ending;
  return portrait;
}
