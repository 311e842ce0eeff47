import { findAddControls, foreignness } from "./add-controls";
import { regionOf } from "./controls";
import type { PageElement } from "./element";
import { captionOf, isQuantityField, tickTarget } from "./fields";
import { findModal, isInQuestion } from "./layers";
import { formOf, inputType } from "./names";
import { type OptionValue, pressedValues, selectValues } from "./option-values";
import { choosingControls, isDropdown, rowsOf } from "./pressed-groups";
import type { View } from "./view";
import { findTitle, type WantedItem } from "./wanted-item";

/** One thing to choose, such as a size. */
export interface OptionGroup {
  /** A `dropdown` shows its values only once it is opened. */
  kind: "select" | "radios" | "buttons" | "dropdown";
  name: string;
  element: PageElement;
  values: OptionValue[];
  /** It may be no option at all, so it is left alone until an add has failed without it. */
  isDoubtful: boolean;
}

/** The part of the page where this item is configured: what holds both its title and its add control. */
export function buyingArea(view: View, item: WantedItem): (element: PageElement) => boolean {
  const title = findTitle(view, item);
  const sure = findAddControls(view, item)
    .filter((control) => control.isSure)
    .map((control) => control.element);
  const modal = findModal(view);
  if (modal && sure[0] && modal.contains(sure[0])) return (element) => modal.contains(element);
  const add = sure.find((control) => !control.floatingAncestor) ?? sure[0];
  const holdsFields = (at: PageElement): boolean =>
    at.descendants.some((inner) => /^(select|button|input)$/.test(inner.tag));
  const area = add && title ? title.commonAncestor(add) : (add ?? title)?.parent?.closest(holdsFields);
  const form = add && formOf(add);
  const lowest = add && !add.floatingAncestor ? add.box.y + add.box.height + 40 : Number.POSITIVE_INFINITY;
  return (element) => {
    if (isInQuestion(view, element) || regionOf(element) !== "main") return false;
    const isInForm = form && (form.contains(element) || formOf(element) === form);
    if (!isInForm && !(area?.contains(element) && element.box.y <= lowest)) return false;
    return Number.isFinite(foreignness(view, element, item, title));
  };
}

function selectGroups(view: View, isInArea: (element: PageElement) => boolean): OptionGroup[] {
  return view.elements
    .filter(
      (element) =>
        element.tag === "select" && !element.state.disabled && isInArea(element) && !isQuantityField(element),
    )
    .filter((select) => select.isVisible || select.parent?.isVisible)
    .map((element) => ({
      kind: "select",
      name: captionOf(element).replace(/[:：].*/, ""),
      element,
      values: selectValues(element),
      isDoubtful: !element.isVisible && element.state.sight === "absent",
    }));
}

function radioGroups(view: View, isInArea: (element: PageElement) => boolean): OptionGroup[] {
  const byName = new Map<string, PageElement[]>();
  for (const radio of view.elements.filter((element) => inputType(element) === "radio")) {
    const target = tickTarget(radio);
    if (target && isInArea(target))
      byName.set(radio.attribute("name"), [...(byName.get(radio.attribute("name")) ?? []), radio]);
  }
  return [...byName].flatMap(([name, radios]) => {
    const element = radios.reduce((around, radio) => around.commonAncestor(radio));
    return [
      { kind: "radios", name: groupName(element) || name, element, values: pressedValues(radios), isDoubtful: false },
    ];
  });
}

function groupName(group: PageElement): string {
  const legend = group.closest((at) => at.tag === "fieldset")?.children.find((child) => child.tag === "legend");
  return (group.attribute("aria-label") || legend?.text || captionOfRow(group)).replace(/[:：].*/, "");
}

function captionOfRow(group: PageElement): string {
  const row = group.lineage.slice(0, 3).find((at) => at.parent && at.parent.children[0] !== at);
  const before = row?.parent?.children[row.parent.children.indexOf(row) - 1]?.text ?? "";
  return before.length <= 40 && /\p{L}/u.test(before) && !/\d[.,]\d/.test(before) ? before : "";
}

function pressedGroups(view: View, item: WantedItem, isInArea: (element: PageElement) => boolean): OptionGroup[] {
  const adds = findAddControls(view, item).flatMap(({ isSure, element }) => (isSure ? [element] : []));
  const choosing = choosingControls(view, item, isInArea);
  // With no control that plainly buys, a phrase that comes after the choices is more likely that than a value.
  const last = adds.length === 0 ? choosing.findLast((control) => !isDropdown(control)) : undefined;
  const isPhrase = (control: PageElement): boolean => /\p{L}{2} \p{L}+ ?\p{L}/u.test(control.text);
  const controls =
    last && choosing.filter((other) => isPhrase(other) && !isDropdown(other)).length === 1 && isPhrase(last)
      ? choosing.filter((other) => other !== last)
      : choosing;
  const rows = rowsOf(
    controls.filter((control) => !isDropdown(control)),
    adds,
  );
  return [
    ...rows.map(({ element, members, isDoubtful }): OptionGroup => {
      return { kind: "buttons", name: groupName(element), element, values: pressedValues(members), isDoubtful };
    }),
    ...controls.filter(isDropdown).map((element): OptionGroup => {
      return { kind: "dropdown", name: groupName(element), element, values: [], isDoubtful: false };
    }),
  ];
}

/** The item's options, in the order of the page. */
export function findOptionGroups(view: View, item: WantedItem): OptionGroup[] {
  return view.deriveFor(item, collectGroups);
}

function collectGroups(view: View, item: WantedItem): OptionGroup[] {
  const isInArea = buyingArea(view, item);
  const groups = [
    ...selectGroups(view, isInArea),
    ...radioGroups(view, isInArea),
    ...pressedGroups(view, item, isInArea),
  ];
  return groups.sort((a, b) => a.element.index - b.element.index);
}
