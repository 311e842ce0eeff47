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

function refuseWhenLocked(browser: GuardedBrowser): void {
  if (browser.isLocked) throw new Error("The browser is at a checkout, where it refuses every action.");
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

/** A real mouse click. Returns its time, or null when the page had shifted, in which case it saw no click at all. */
export async function click(browser: GuardedBrowser, { x, y, document }: Target): Promise<number | null> {
  refuseWhenLocked(browser);
  const frame = frameOf(browser, document);
  const at = Date.now();
  await withinAnswerLimit(frame, browser.page.mouse.click(x, y));
  const hasLeft = browser.loads.isLoading();
  return !hasLeft && (await callInPage(frame, z.boolean(), "hasMissed")) ? null : at;
}

export async function hover(browser: GuardedBrowser, { x, y }: Target): Promise<void> {
  refuseWhenLocked(browser);
  await withinAnswerLimit(browser.page.mainFrame(), browser.page.mouse.move(x, y));
}

export async function pressKey(browser: GuardedBrowser, key: "Escape" | "Enter" | "Tab"): Promise<void> {
  refuseWhenLocked(browser);
  await withinAnswerLimit(browser.page.mainFrame(), browser.page.keyboard.press(key));
}

export async function setValue(browser: GuardedBrowser, field: PageElement, value: string): Promise<void> {
  refuseWhenLocked(browser);
  await callInPage(frameOf(browser, field.document), z.boolean(), "setValue", field.document, field.id, value);
}

export async function submitFormOf(browser: GuardedBrowser, field: PageElement): Promise<void> {
  refuseWhenLocked(browser);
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
  refuseWhenLocked(browser);
  // How it went is in the record of page loads.
  await browser.page.goto(url, { waitUntil: "commit", timeout: 2 * LIMITS.requestMs }).catch(() => null);
}
