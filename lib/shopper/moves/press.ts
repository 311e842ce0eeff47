import type { Move } from "@/lib/run/walk-evidence";
import { look } from "../browser/eyes";
import { click } from "../browser/hands";
import { cannotTell } from "../obstacles";
import { type Shopper, Stopped } from "../shopper";
import { quote } from "../view/controls";
import type { PageElement } from "../view/element";
import { accessibleName, roleOf } from "../view/names";
import type { View } from "../view/view";
import { type ClearedWay, clearWayTo } from "./clear-way";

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

/** Clicks a control as a person would, and writes the move down. Returns the time of the click. */
export async function press(shopper: Shopper, view: View, control: PageElement, pressing: Pressing): Promise<number> {
  const { browser, journal } = shopper;
  const { target, cover } = await reach(shopper, control);
  const label = labelOf(control, "the control");
  if (!target) throw new Stopped(cannotTell(view.url, `We could not bring ${label} into view to click it.`));
  const coveredBy = cover && (cover.element.text ? `“${quote(cover.element.text, 80)}”` : "a layer with no text");
  if (target.coveredBy) {
    const kind = cover?.kind === "age" ? "age_gate" : "overlay";
    const what =
      kind === "age_gate"
        ? `An age question, which we never answer (${coveredBy}),`
        : `Something that would not close (${coveredBy ?? "another element"})`;
    throw new Stopped({ kind, url: view.url, detail: `${what} lies over ${label}.` });
  }
  const screenshot = pressing.isPictured ? await journal.picture() : null;
  // A pop-up may have opened while the picture was taken.
  const latest = screenshot ? (await clearWayTo(shopper, control)).target : null;
  const name = quote(accessibleName(control));
  const used = { name, role: roleOf(control), box: target.box, covered_by: coveredBy };
  journal.move(view, { kind: pressing.kind, summary: pressing.summary, control: used, screenshot });
  return click(browser, latest?.coveredBy === null ? latest : target);
}
