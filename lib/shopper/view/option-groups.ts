import { findAddControls, foreignness } from "./add-controls";
import { controlsIn, isDisabled, regionOf, says } from "./controls";
import type { PageElement } from "./element";
import { captionOf, isQuantityField, tickTarget } from "./fields";
import { isInQuestion } from "./layers";
import { accessibleName, classWords, formOf, hintsOf, inputType, isSubmit, labelOf, linkUrl } from "./names";
import { type OptionValue, pressedValues, selectValues } from "./option-values";
import type { View } from "./view";
import { findTitle, isSamePage, type WantedItem } from "./wanted-item";
import { WORDS } from "./words";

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

const OPTION_HINT = /\b(swatch\w*|variant\w*|variation\w*|option\w*|size\w*|colou?r\w*|attribute\w*)\b/;
const NO_OPTION_HINT =
  /\b(thumb\w*|gallery|carousel|slide\w*|zoom|media|tabs?|accordion|rating|stars?|social|breadcrumbs?)\b/;
const NO_OPTION_WORDS = [
  WORDS.notForBuying,
  WORDS.wallet,
  WORDS.mailing,
  WORDS.addToCart,
  WORDS.buyNow,
  WORDS.quantity,
  WORDS.close,
  WORDS.placeOrder,
  WORDS.checkout,
];

/** The part of the page where this item is configured: what holds both its title and its add control. */
export function buyingArea(view: View, item: WantedItem): (element: PageElement) => boolean {
  const title = findTitle(view, item);
  const sure = findAddControls(view, item)
    .filter((control) => control.isSure)
    .map((control) => control.element);
  const add = sure.find((control) => !control.closest((at) => at.state.floats === true)) ?? sure[0];
  const holdsFields = (at: PageElement): boolean =>
    at.descendants.some((inner) => /^(select|button|input)$/.test(inner.tag));
  const area = add && title ? title.commonAncestor(add) : (add ?? title)?.parent?.closest(holdsFields);
  const form = add && formOf(add);
  const lowest =
    add && !add.closest((at) => at.state.floats === true) ? add.box.y + add.box.height + 40 : Number.POSITIVE_INFINITY;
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
      name: captionOf(element),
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
  return before.length <= 40 && !/\d[.,]\d/.test(before) ? before : "";
}

function isDropdown(control: PageElement): boolean {
  if (control.attribute("role") === "combobox" || /listbox|menu|true/.test(control.attribute("aria-haspopup")))
    return true;
  return (
    !isDisabled(control) &&
    control.text.length < 50 &&
    (WORDS.choose.within(control.text) || /[▾▼⌄∨]$/.test(control.text))
  );
}

function mayBeValue(control: PageElement, item: WantedItem): boolean {
  const url = linkUrl(control);
  if ((url && !isSamePage(url, item.url)) || control.text.length > 80 || /^[+\-−–‹›<>]$/.test(control.text))
    return false;
  if (control.attribute("role") === "tab" || control.box.height > 200) return false;
  const standsForInput = control.subtree.some((inner) => inner.tag === "input" && inputType(inner) !== "button");
  if (standsForInput || control.closest((at) => at.tag === "label")?.has("for")) return false;
  return says(control, WORDS.soldOut) || !NO_OPTION_WORDS.some((words) => says(control, words));
}

function pressedGroups(view: View, item: WantedItem, isInArea: (element: PageElement) => boolean): OptionGroup[] {
  const adds = findAddControls(view, item)
    .filter((control) => control.isSure)
    .map((control) => control.element);
  const [root] = view.elements;
  const candidates = (root ? controlsIn(view, root) : []).filter(
    (control) =>
      !adds.includes(control) &&
      !labelOf(control)?.descendants.some((inner) => inner.tag === "input") &&
      mayBeValue(control, item) &&
      isInArea(control),
  );
  const dropdowns = candidates.filter(isDropdown);
  const values = candidates.filter((control) => !dropdowns.includes(control) && control.tag !== "summary");
  const rows = new Map<PageElement, PageElement[]>();
  for (const value of values) {
    const holdsOthers = (at: PageElement): boolean =>
      values.some((other) => other !== value && other.depth === value.depth && at.contains(other));
    const shared = value.lineage.slice(1, 4).find(holdsOthers);
    const row =
      shared && !adds.some((add) => shared.contains(add) && shared !== value.parent) ? shared : (value.parent ?? value);
    rows.set(row, [...(rows.get(row) ?? []), value]);
  }
  const groups = [...rows].flatMap(([element, members]): OptionGroup[] => {
    const hints = [element, ...members.slice(0, 1)].map(hintsOf).join(" ") + classWords(element.parent ?? element);
    const isMarked = OPTION_HINT.test(hints) || members.some((member) => /radio|option/.test(member.attribute("role")));
    if (!isMarked && NO_OPTION_HINT.test(hints)) return [];
    const isPictures = members.every(
      (member) => member.text === "" && member.subtree.some((inner) => /^(img|svg)$/.test(inner.tag)),
    );
    const isLone = members.length === 1;
    if (
      isLone &&
      !isMarked &&
      members.some((member) => isSubmit(member) || member.box.width > 160 || !accessibleName(member))
    )
      return [];
    return [
      {
        kind: "buttons",
        name: groupName(element),
        element,
        values: pressedValues(members),
        isDoubtful: !isMarked && (isPictures || isLone),
      },
    ];
  });
  const closed = dropdowns.map(
    (element): OptionGroup => ({ kind: "dropdown", name: groupName(element), element, values: [], isDoubtful: false }),
  );
  return [...groups, ...closed];
}

/** The item's options, in the order of the page. */
export function findOptionGroups(view: View, item: WantedItem): OptionGroup[] {
  const isInArea = buyingArea(view, item);
  const groups = [
    ...selectGroups(view, isInArea),
    ...radioGroups(view, isInArea),
    ...pressedGroups(view, item, isInArea),
  ];
  return groups.sort((a, b) => a.element.index - b.element.index);
}
