import type { Frame } from "playwright-core";
import { z } from "zod";
import { LIMITS } from "@/lib/net/limits";
import { elementKey, type PageElement } from "../view/element";
import { type Aim, aimSchema } from "../view/snapshot";
import type { GuardedBrowser } from "./guarded-browser";
import { callInPage, withinAnswerLimit } from "./page-calls";

/** Where to click in the window, and the key of what lies over that point. */
export interface Target extends Omit<Aim, "coveredBy"> {
  coveredBy: string | null;
  /** The document that holds the element. */
  document: string;
}

function beginInput(browser: GuardedBrowser): void {
  if (browser.isLocked) throw new Error("The browser is at a checkout, where it refuses every action.");
  browser.happenings.lastInput.at = Date.now();
}

function frameOf(browser: GuardedBrowser, document: string): Frame {
  return browser.documents.get(document)?.frame ?? browser.page.mainFrame();
}

/** Brings an element into the window. Null when it has gone. */
export async function aim(browser: GuardedBrowser, element: PageElement): Promise<Target | null> {
  let document = element.document;
  let found = await callInPage(frameOf(browser, document), aimSchema.nullable(), "aimAt", document, element.id);
  for (let holder = browser.documents.get(document)?.holder; holder && found?.coveredBy === null; ) {
    document = holder.document;
    found = await callInPage(frameOf(browser, document), aimSchema.nullable(), "aimThroughFrame", holder.id, found);
    holder = browser.documents.get(document)?.holder;
  }
  if (!found) return null;
  const coveredBy = found.coveredBy === null ? null : elementKey(document, found.coveredBy);
  return { ...found, coveredBy, document: element.document };
}

/** A real click or tap. Returns its time, or null when the page had shifted, in which case it saw no click at all. */
export async function click(browser: GuardedBrowser, { x, y, document }: Target): Promise<number | null> {
  beginInput(browser);
  const frame = frameOf(browser, document);
  const at = Date.now();
  const { mouse, touchscreen } = browser.page;
  await withinAnswerLimit(frame, browser.device === "phone" ? touchscreen.tap(x, y) : mouse.click(x, y));
  const hasLeft = browser.loads.isLoading();
  return !hasLeft && (await callInPage(frame, z.boolean(), "hasMissed")) ? null : at;
}

export async function hover(browser: GuardedBrowser, { x, y }: Target): Promise<void> {
  beginInput(browser);
  await withinAnswerLimit(browser.page.mainFrame(), browser.page.mouse.move(x, y));
}

/** Speed plug-ins hold every script back until the pointer moves. It moves at the edge, where it opens no menu. */
export async function stir({ page }: GuardedBrowser): Promise<void> {
  await withinAnswerLimit(page.mainFrame(), Promise.all([page.mouse.move(1, 420), page.mouse.move(2, 430)]));
}

/** While they are held, no socket of the page sends anything but its heartbeat. */
export async function holdSockets(browser: GuardedBrowser, documents: readonly string[], hold: boolean): Promise<void> {
  for (const document of documents) await callInPage(frameOf(browser, document), z.null(), "holdSockets", hold);
}

export async function pressKey(browser: GuardedBrowser, key: "Escape" | "Enter" | "Tab"): Promise<void> {
  beginInput(browser);
  await withinAnswerLimit(browser.page.mainFrame(), browser.page.keyboard.press(key));
}

export async function setValue(browser: GuardedBrowser, field: PageElement, value: string): Promise<void> {
  beginInput(browser);
  await callInPage(frameOf(browser, field.document), z.boolean(), "setValue", field.document, field.id, value);
}

export async function submitFormOf(browser: GuardedBrowser, field: PageElement): Promise<void> {
  beginInput(browser);
  await callInPage(frameOf(browser, field.document), z.null(), "submitFormOf", field.document, field.id);
}

export async function removeLayers(browser: GuardedBrowser, layers: readonly PageElement[]): Promise<void> {
  for (const { document, id } of layers) {
    await callInPage(frameOf(browser, document), z.null(), "removeLayer", document, id);
  }
}

/** False when the page fits the window. */
export async function scrollThrough(browser: GuardedBrowser): Promise<boolean> {
  return (await callInPage(browser.page.mainFrame(), z.boolean(), "scrollThrough")) ?? false;
}

/** Goes to an address as from the address bar, and returns once that load has begun to show, failed or been capped. */
export async function goTo(browser: GuardedBrowser, url: string): Promise<void> {
  beginInput(browser);
  // How it went is in the record of page loads.
  await browser.page.goto(url, { waitUntil: "commit", timeout: 2 * LIMITS.requestMs }).catch(() => null);
}

/** Going to the address that the tab shows loads nothing when that has a fragment. */
export async function loadAgain(browser: GuardedBrowser, url: string): Promise<void> {
  if (url.includes("#")) await goTo(browser, "about:blank");
  await goTo(browser, url);
}
