import { tickTarget } from "../read/fields";
import type { PageElement } from "../view/element";
import { inputType } from "../view/names";
import type { View } from "../view/view";
import type { Area } from "./buying-area";
import { groupName, type OptionGroup, pressedValues } from "./option-values";

/** Libraries leave the name off, and group their buttons by the box around them. */
function groupKeyOf(radio: PageElement): string {
  const holder = radio.closest((at) => at.attribute("role") === "radiogroup" || at.tag === "fieldset");
  return radio.attribute("name") || (holder?.key ?? "");
}

export function radioGroups(view: View, isInArea: Area): OptionGroup[] {
  const byKey = new Map<string, PageElement[]>();
  for (const radio of view.elements.filter((element) => inputType(element) === "radio")) {
    // A library's hidden twin of a drawn radio button is worked through the drawn one.
    const isTwin =
      radio.attribute("aria-hidden") === "true" &&
      radio.parent?.descendants.some((other) => other.attribute("role") === "radio");
    const target = isTwin ? null : tickTarget(radio);
    if (target && isInArea(target)) byKey.set(groupKeyOf(radio), [...(byKey.get(groupKeyOf(radio)) ?? []), radio]);
  }
  return [...byKey.values()].map((radios) => {
    const element = radios.reduce((around, radio) => around.commonAncestor(radio));
    const name = groupName(element) || (radios[0]?.attribute("name") ?? "");
    return { kind: "radios", name, element, values: pressedValues(radios), isDoubtful: false };
  });
}
