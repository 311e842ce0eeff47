import { bareValue } from "@/lib/checks/deep/live/grade-cart";
import { foldWords } from "@/lib/lexicon/phrases";
import { excerpt } from "../view/controls";
import type { OptionGroup, OptionValue } from "../widgets/option-values";
import type { Choice, Chooser } from "./choose";
import { OptionPlan } from "./option-plan";

export interface Wish {
  name: string;
  value: string;
}

/** One list may offer whole combinations, such as "M / Blue". */
function partsOf(label: string): string[] {
  return [bareValue(label), ...label.split(/\s+[/|–—-]\s+|,\s+/).map(bareValue)];
}

/** Chooses the wished values, and for the other options whatever can be bought. It never settles for another variant. */
export class WantedOptions extends OptionPlan {
  private readonly rest = new OptionPlan();
  private readonly met = new Set<Wish>();

  constructor(
    private readonly wishes: readonly Wish[],
    private readonly productName: string,
  ) {
    super();
  }

  get unmet(): Wish[] {
    return this.wishes.filter((wish) => !this.met.has(wish));
  }

  override readonly choose: Chooser = (group, available, place) => {
    if (place === 0) this.met.clear();
    // A row of buttons that may be no option is never pressed on a driver's word.
    const granted = (value: OptionValue): Wish[] =>
      group.isDoubtful
        ? []
        : this.wishesFor(group).filter((wish) => partsOf(value.label).includes(bareValue(wish.value)));
    const best = available.toSorted((a, b) => granted(b).length - granted(a).length)[0];
    // Beside a wished value, one that only looks chosen is clicked, so that the whole variant is known.
    this.rest.insists = this.insists || (this.wishes.length > 0 && !group.isDoubtful);
    if (!best || granted(best).length === 0) {
      const named = group.isDoubtful ? undefined : available.find((value) => this.isInName(value));
      const isOpen = named && !available.some(({ chosen }) => chosen === "marked");
      return isOpen ? named : this.rest.choose(group, available, place);
    }
    const isCombination = partsOf(best.label).length > 2;
    for (const wish of granted(best).slice(0, isCombination ? undefined : 1)) this.met.add(wish);
    // A second click on a chosen swatch may undo the choice.
    return best.chosen === "marked" && group.kind !== "dropdown" && !this.insists ? null : best;
  };

  override whyUnmet(choices: readonly Choice[]): string | null {
    const wish =
      this.unmet[0] ??
      this.wishes.find(({ value }) =>
        choices.some((choice) => choice.isUnset && partsOf(choice.value).includes(bareValue(value))),
      );
    if (!wish) return null;
    const wanted = `“${excerpt([wish.name, wish.value].filter(Boolean).join(": "), 80)}”`;
    if (choices.some(({ listed }) => listed.some((label) => partsOf(label).includes(bareValue(wish.value))))) {
      return `${wanted} is sold out or could not be chosen, and we tested no other variant in its place.`;
    }
    const offered = choices
      .filter(({ listed }) => listed.length > 0)
      .map(({ name, listed }) => `${name ? `${name}: ` : ""}${listed.join(", ")}`);
    return `The product has no variant ${wanted}. ${offered.length > 0 ? `It offers ${excerpt(offered.join("; "), 400)}.` : "We saw no options on its page."}`;
  }

  override advance(last: readonly Choice[]): boolean {
    return this.wishes.length === 0 && this.rest.advance(last);
  }

  /** On the page of a "Cup - Yellow", any other colour is another product. */
  private isInName({ label }: OptionValue): boolean {
    return label.length > 1 && ` ${foldWords(this.productName)} `.includes(` ${bareValue(label)} `);
  }

  /** Two options may share their values, as a waist and a length do. */
  private wishesFor(group: OptionGroup): Wish[] {
    const named = this.unmet.filter(({ name }) => name !== "" && foldWords(name) === foldWords(group.name));
    return named.length > 0 ? named : this.unmet;
  }
}
