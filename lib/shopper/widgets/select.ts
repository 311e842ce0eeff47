import { WORDS } from "@/lib/lexicon";
import { captionOf, isQuantityField } from "../read/fields";
import type { PageElement } from "../view/element";
import type { View } from "../view/view";
import type { Area } from "./buying-area";
import type { OptionGroup, OptionValue } from "./option-values";

export function selectValues(select: PageElement): OptionValue[] {
  const options = select.descendants.filter((element) => element.tag === "option");
  const isPrompt = (option: PageElement, place: number): boolean =>
    option.state.value === "" ||
    (place === 0 && (WORDS.choose.within(option.ownText) || /^[-–—.…\s]*$|^--/.test(option.ownText)));
  return options
    .filter((option, place) => !isPrompt(option, place) && !option.has("hidden"))
    .map((element) => ({
      label: element.ownText,
      element,
      isAvailable: !element.state.disabled && !WORDS.soldOut.within(element.ownText),
      chosen: element.state.checked ? "marked" : null,
    }));
}

/** The browser's own lists, also those that a theme has hidden behind something drawn. */
export function selectGroups(view: View, isInArea: Area): OptionGroup[] {
  const isOption = (select: PageElement): boolean =>
    !select.state.disabled &&
    isInArea(select) &&
    !isQuantityField(select) &&
    (select.isVisible || select.parent?.isVisible === true);
  return view.elements
    .filter((element) => element.tag === "select" && isOption(element))
    .map((element) => ({
      kind: "select",
      name: captionOf(element).replace(/[:：].*/, ""),
      element,
      values: selectValues(element),
      isDoubtful: element.state.sight === "absent",
    }));
}
