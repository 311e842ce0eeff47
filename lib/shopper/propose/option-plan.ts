import type { Choice, Chooser } from "./choose";

/** Which combination of options to try. It starts from what the page has chosen, and counts on like an odometer. */
export class OptionPlan {
  /** Also clicks values that only look chosen, and groups that may be no options. */
  insists = false;
  private places: number[] = [];
  private readonly tried = new Set<string>();

  readonly choose: Chooser = (group, available, place) => {
    const wanted = this.places[place];
    const current = available.find((value) => value.chosen);
    if (wanted !== undefined) {
      const value = available[wanted] ?? available[0] ?? null;
      // A second click on a chosen swatch may undo the choice.
      return value?.chosen === "marked" && group.kind !== "dropdown" ? null : value;
    }
    if (group.kind === "dropdown") return current ?? available[0] ?? null;
    if (current?.chosen === "marked" || (!this.insists && (current || group.isDoubtful))) return null;
    return available.find((value) => value !== current) ?? available[0] ?? null;
  };

  /** Why the choices that were made will not do; null when they will. */
  whyUnmet(_choices: readonly Choice[]): string | null {
    return null;
  }

  /** Moves on to a combination that has not been tried. False when there is none. */
  advance(last: readonly Choice[]): boolean {
    const places = last.map((choice) => Math.max(choice.place, 0));
    for (let length = 1; length <= places.length; length += 1) this.tried.add(places.slice(0, length).join());
    for (let group = last.length - 1; group >= 0; group -= 1) {
      for (let place = 0; place < (last[group]?.of ?? 0); place += 1) {
        const next = [...places.slice(0, group), place];
        if (this.tried.has(next.join())) continue;
        this.tried.add(next.join());
        this.places = next;
        return true;
      }
    }
    return false;
  }
}
