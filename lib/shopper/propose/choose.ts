import type { Plan, Scene } from "../action";
import type { WantedItem } from "../read/wanted-item";
import { excerpt, findAgain } from "../view/controls";
import { findPickerConfirmation, revealedValues, showsChoice } from "../widgets/combo-box";
import { findOptionGroups } from "../widgets/option-groups";
import type { OptionGroup, OptionValue } from "../widgets/option-values";
import { press, REACTION } from "./press";

/** What one group ended on: the value, its place among the available ones, and how many those were. */
export interface Choice {
  name: string;
  value: string;
  place: number;
  of: number;
  /** Every value that it lists, sold out or not. */
  listed: string[];
  /** It seemed chosen already, or seemed no option, and so was not touched. */
  isAssumed: boolean;
  /** We tried to choose, and the page does not show that it took. */
  isUnset: boolean;
}

/** Picks a value for the group at this place on the page, or leaves the group as it is with null. */
export type Chooser = (group: OptionGroup, available: OptionValue[], place: number) => OptionValue | null;

const MAX_GROUPS = 10;

function* openList(scene: Scene, { element, name }: OptionGroup): Plan<OptionValue[]> {
  const summary = `Opened the list “${excerpt(name || element.text, 40)}”`;
  const closed = scene.view;
  const isOpen = (now: Scene["view"]): boolean =>
    revealedValues(closed, now, element).length > 1 && !now.activities.some(({ busy }) => busy);
  const { before, view } = yield* press(scene, element, {
    purpose: "choose-option",
    summary,
    waits: [{ patience: "page", until: isOpen }],
  });
  return revealedValues(before, view, element);
}

/** Whether the page shows the choice as made. A swatch that shows nothing either way is taken at the click's word. */
function hasTaken(
  { view }: Scene,
  item: WantedItem,
  group: OptionGroup,
  place: number,
  { label }: OptionValue,
): boolean {
  if (group.kind === "dropdown") {
    const face = view.byKey(group.element.key) ?? findOptionGroups(view, item)[place]?.element;
    return face !== undefined && showsChoice(face, label);
  }
  const now = findOptionGroups(view, item).find(
    ({ kind, name }, at) => kind === group.kind && (name ? name === group.name : at === place),
  );
  const marked = now?.values.filter(({ chosen }) => chosen === "marked") ?? [];
  return group.kind === "buttons" || !now || marked.length > 0;
}

function* pick(scene: Scene, group: OptionGroup, value: OptionValue): Plan<boolean> {
  const summary = `Chose ${value.label ? `“${excerpt(value.label, 60)}”` : "an option"}${group.name ? ` for “${excerpt(group.name, 40)}”` : ""}`;
  const details = { purpose: "choose-option", summary, waits: REACTION } as const;
  const { attempt } =
    group.kind === "select"
      ? yield { kind: "set", control: group.element, value: value.element.state.value ?? "", ...details }
      : yield* press(scene, value.element, details);
  const confirmation = group.kind === "dropdown" && findPickerConfirmation(scene.view, value.element);
  if (confirmation) yield* press(scene, confirmation, { ...details, summary: "" });
  // A list may stay open when the value that it had is pressed.
  else if (group.kind === "dropdown" && value.chosen && scene.view.byKey(value.element.key)?.isVisible)
    yield* press(scene, group.element, { ...details, summary: "" });
  return attempt.result === "done";
}

/** A drawn list that shows nothing is worked through the select that it hides. */
function* valuesOf(scene: Scene, group: OptionGroup): Plan<OptionGroup> {
  if (group.kind !== "dropdown") return group;
  const revealed = yield* openList(scene, group);
  // A drawn list may also show the prompt of the select that it hides.
  const real = revealed.filter(({ label }) => group.values.some((value) => value.label === label));
  const values = real.length > 0 ? real : revealed;
  const hidden = group.values[0]?.element.closest(({ tag }) => tag === "select");
  const select = values.length === 0 && hidden ? findAgain(scene.view, hidden) : null;
  return select ? { ...group, kind: "select", element: select } : { ...group, values };
}

/** Goes through the item's option groups in order, reading each afresh, since one choice may change the next. */
export function* chooseOptions(scene: Scene, item: WantedItem, choose: Chooser): Plan<Choice[]> {
  const choices: Choice[] = [];
  for (let place = 0; place < MAX_GROUPS; place += 1) {
    const closed = findOptionGroups(scene.view, item)[place];
    if (!closed) break;
    const group = yield* valuesOf(scene, closed);
    const available = group.values.filter((value) => value.isAvailable);
    const picked = choose(group, available, place);
    const value = picked ?? available.find((other) => other.chosen);
    const isSet = picked
      ? (yield* pick(scene, group, picked)) && hasTaken(scene, item, group, place, picked)
      : group.values.length > 0 || group.kind !== "dropdown";
    if (!picked && closed.kind === "dropdown")
      yield { kind: "key", key: "Escape", purpose: "look", summary: "", waits: REACTION };
    choices.push({
      name: group.name,
      value: value?.label ?? "",
      place: value ? available.indexOf(value) : -1,
      of: available.length,
      listed: group.isDoubtful ? [] : group.values.map(({ label }) => label),
      isAssumed: !picked && value?.chosen !== "marked" && available.length > 0,
      isUnset: !isSet,
    });
  }
  return choices;
}
