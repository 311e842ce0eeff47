import type { Move, Obstacle } from "@/lib/run/walk-evidence";
import { look } from "../browser/eyes";
import { click } from "../browser/hands";
import { cannotTell } from "../obstacles";
import { type Shopper, Stopped } from "../shopper";
import { isNativeControl, quote } from "../view/controls";
import type { PageElement } from "../view/element";
import { isRecognised, type Layer } from "../view/layers";
import { accessibleName, inputBehind, roleOf } from "../view/names";
import type { View } from "../view/view";
import { type ClearedWay, clearWayTo } from "./clear-way";

/** A pop-up may open, or the page shift, between our aim and our click. */
const MAX_TRIES = 4;

export interface Pressing extends Pick<Move, "kind" | "summary"> {
  /** Takes a screenshot for the journey. */
  isPictured?: boolean;
}

/** The same control in a later view, also when a script has drawn the page afresh. */
export function findAgain(view: View, control: PageElement): PageElement | null {
  const isTwin = (other: PageElement): boolean =>
    other.tag === control.tag &&
    other.isVisible &&
    other.text === control.text &&
    ["href", "aria-label", "name", "value"].every((name) => other.attribute(name) === control.attribute(name));
  const distance = (other: PageElement): number => Math.abs(other.index - control.index);
  return view.byKey(control.key) ?? view.elements.filter(isTwin).sort((a, b) => distance(a) - distance(b))[0] ?? null;
}

export function nameOf(control: PageElement): string {
  return quote(control.text || accessibleName(control), 60);
}

/** For a sentence: “Add to cart”, or what stands in for a control with no name. */
export function labelOf(control: PageElement, fallback: string): string {
  return nameOf(control) ? `“${nameOf(control)}”` : fallback;
}

async function reach(shopper: Shopper, control: PageElement): Promise<ClearedWay> {
  const way = await clearWayTo(shopper, control);
  const redrawn = way.target ? null : findAgain(await look(shopper.browser), control);
  return redrawn ? clearWayTo(shopper, redrawn) : way;
}

function coverInWords(cover: Layer | null): string | null {
  return cover && (cover.element.text ? `“${quote(cover.element.text, 80)}”` : "a layer with no text");
}

function obstacleInWay(url: string, label: string, cover: Layer | null): Obstacle {
  const what = coverInWords(cover) ?? "another element";
  const asksSomething =
    cover?.kind === "other" && !isRecognised(cover) && cover.element.descendants.some(isNativeControl);
  if (asksSomething)
    return cannotTell(url, `A question that we could not read, and so left unanswered (${what}), lies over ${label}.`);
  return cover?.kind === "age"
    ? { kind: "age_gate", url, detail: `An age question (${what}) lies over ${label}. We never answer one.` }
    : { kind: "overlay", url, detail: `Something that would not close (${what}) lies over ${label}.` };
}

/** Clicks a control as a person would, and writes the move down. Returns the time of the click. */
export async function press(shopper: Shopper, view: View, control: PageElement, pressing: Pressing): Promise<number> {
  const { browser, journal } = shopper;
  shopper.vet?.(view, control, pressing.kind);
  const label = labelOf(control, "the control");
  let covered_by: string | null = null;
  for (let tries = 0; tries < MAX_TRIES; tries += 1) {
    const { target, cover } = await reach(shopper, control);
    if (!target) break;
    if (target.coveredBy) throw new Stopped(obstacleInWay(view.url, label, cover));
    covered_by ??= coverInWords(cover);
    const screenshot = pressing.isPictured ? await journal.picture() : null;
    const at = await click(browser, target);
    if (at === null) continue;
    const meant = roleOf(control) ? control : (inputBehind(control) ?? control);
    const used = { name: quote(accessibleName(meant)), role: roleOf(meant), box: target.box, covered_by };
    journal.move(view, { kind: pressing.kind, summary: pressing.summary, control: used, screenshot });
    return at;
  }
  throw new Stopped(cannotTell(view.url, `We could not bring ${label} into view to click it.`));
}
