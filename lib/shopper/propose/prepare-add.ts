import { WORDS } from "@/lib/lexicon";
import { foldWords } from "@/lib/lexicon/phrases";
import type { Selection } from "@/lib/run/attempt";
import type { UnpressedAdd } from "@/lib/run/controls";
import type { Plan, Scene } from "../action";
import { type AddControl, findAddControls, isAvailable, usableAmong } from "../read/add-controls";
import { isInKnownLanguage } from "../read/language";
import { findNoticeOnOffer } from "../read/offer";
import { productOn } from "../read/product-page";
import type { WantedItem } from "../read/wanted-item";
import { excerpt, says } from "../view/controls";
import type { PageElement } from "../view/element";
import { accessibleName, roleOf, targetUrl } from "../view/names";
import type { View } from "../view/view";
import { buyingArea } from "../widgets/buying-area";
import { findOptionGroups } from "../widgets/option-groups";
import { chosenQuantity } from "../widgets/quantity";
import { unreadChoices } from "../widgets/unread";
import { type Choice, chooseOptions } from "./choose";
import { chooseQuantity, fillRequiredFields } from "./fill-required";
import type { OptionPlan } from "./option-plan";
import { press } from "./press";
import { awaitReadiness } from "./readiness";

const MAX_COMBINATIONS = 16;

export interface PreparedAdd {
  /** The likeliest first. Empty where no choice of options made one usable. */
  controls: AddControl[];
  choices: Choice[];
  selection: Selection;
}

/** Whether robots.txt lets us use a control with this target. */
export type IsOpen = (url: string | null) => boolean;

function usableControls(scene: Scene, item: WantedItem, isOpen: IsOpen): AddControl[] {
  const { view } = scene;
  const options = findOptionGroups(view, item).flatMap((group) => (group.isDoubtful ? [] : [group, ...group.values]));
  const controls = findAddControls(view, item).filter(
    (control) => control.isSure || !options.some(({ element }) => element === control.element),
  );
  const mayFollow = (url: string | null): boolean => isOpen(url) && (url === null || scene.isOnTheWay(url));
  return usableAmong(controls).filter(({ element }) => mayFollow(targetUrl(element)));
}

/** A control that could buy, and took on other words at a choice, now offers something else, such as a reminder. */
function hasTurned(before: View, { element }: AddControl, item: WantedItem): boolean {
  const earlier = findAddControls(before, item).find((control) => control.element.key === element.key);
  if (!earlier || !isAvailable(earlier) || says(earlier.element, WORDS.choose)) return false;
  const words = (control: PageElement): string => foldWords(control.text).replace(/[\d ]/g, "");
  const stillBuys = [WORDS.addToCart, WORDS.buyNow, WORDS.addAlone].some((buying) => says(element, buying));
  return !stillBuys && !words(element).includes(words(earlier.element));
}

function selectionOf(view: View, item: WantedItem, choices: Choice[]): Selection {
  const unset = choices.filter(
    ({ isUnset, isAssumed, value, listed }) => isUnset || (isAssumed && value === "" && listed.length > 0),
  );
  return {
    options: choices.flatMap(({ name, value }) => (value === "" ? [] : [{ name, value }])),
    unset: [...unset.map(({ name }) => name || "an option"), ...unreadChoices(view, item)],
    quantity: chosenQuantity(view, item),
    shown_price: productOn(view)?.chosenPrice ?? null,
  };
}

/** Chooses options until the item can be added, or until no combination is left. */
export function* prepareAdd(scene: Scene, item: WantedItem, plan: OptionPlan, isOpen: IsOpen): Plan<PreparedAdd> {
  const start = scene.view;
  let [choices, controls]: [Choice[], AddControl[]] = [[], []];
  for (
    let tries = 0;
    tries < MAX_COMBINATIONS && controls.length === 0 && !scene.attempts.at(-1)?.after.wall;
    tries += 1
  ) {
    choices = yield* chooseOptions(scene, item, plan.choose);
    yield* fillRequiredFields(scene, buyingArea(scene.view, item), plan.insists);
    yield* chooseQuantity(scene, item);
    const usable = usableControls(scene, item, isOpen);
    if (usable[0] && !hasTurned(start, usable[0], item)) controls = usable;
    else if (!plan.insists) {
      plan.insists = true;
      yield* awaitReadiness(scene, item, !findAddControls(scene.view, item).some((control) => control.isSoldOut));
    } else if (scene.isOutOfTime() || !plan.advance(choices)) break;
  }
  const selection = selectionOf(scene.view, item, choices);
  if (selection.shown_price) item.prices.push(selection.shown_price);
  return { controls, choices, selection };
}

/** Looks at the add control where robots.txt keeps us from pressing it. Null where the page leaves that in doubt. */
export function* inspectAdd(scene: Scene, item: WantedItem, plan: OptionPlan): Plan<UnpressedAdd | null> {
  yield* awaitReadiness(scene, item, false);
  const { controls, selection, choices } = yield* prepareAdd(scene, item, plan, () => true);
  const sure = findAddControls(scene.view, item).filter(({ isSure }) => isSure);
  const usable = controls.find(({ isSure }) => isSure);
  const element = (usable ?? sure[0])?.element;
  const page = scene.attempts.at(-1)?.after;
  const isInDoubt =
    selection.unset.length > 0 ||
    plan.whyUnmet(choices) ||
    page?.gaps ||
    page?.blocked_frame ||
    page?.wall ||
    !isInKnownLanguage(scene.view) ||
    controls.length > 0;
  if (!usable && (isInDoubt || findNoticeOnOffer(scene.view, item, scene.isOnTheWay)?.kind === "sold_out")) return null;
  // It is aimed at as for a press, so a dialog that can be closed or hidden does not count as covering it.
  const aimed = usable && (yield* press(scene, usable.element, { purpose: "look", summary: "" }, "aim")).attempt;
  if (aimed && aimed.result !== "done" && !aimed.cover) return null;
  const control = element && {
    name: excerpt(accessibleName(element)),
    role: roleOf(element),
    box: null,
    covered_by: aimed?.cover
      ? aimed.cover.quote
        ? `“${excerpt(aimed.cover.quote, 80)}”`
        : "a layer with no text"
      : null,
  };
  return {
    found: element !== undefined,
    control: control ?? null,
    enabled: usable !== undefined,
    options: selection.options,
  };
}
