import { captionOf, isPersonal, isRequired, isTextField } from "../read/fields";
import type { WantedItem } from "../read/wanted-item";
import { quote } from "../view/controls";
import type { PageElement } from "../view/element";
import { inputType } from "../view/names";
import type { View } from "../view/view";
import { buyingArea } from "./buying-area";
import { findOptionGroups } from "./option-groups";

/** The choices beside a product that none of our widgets can make, such as a file, a drawing or a calendar. */
export function unreadChoices(view: View, item: WantedItem): string[] {
  const isInArea = buyingArea(view, item);
  const groups = findOptionGroups(view, item);
  const isWorked = (element: PageElement): boolean =>
    groups.some((group) => group.element.contains(element) || element.contains(group.element));
  const isBeyondUs = (element: PageElement): boolean => {
    if (inputType(element) === "file") return element.parent?.isVisible === true && !element.state.value;
    if (!element.isVisible) return false;
    if (isTextField(element))
      return (
        (isRequired(element) || element.has("readonly")) &&
        !element.state.value &&
        !(isPersonal(element) && !isRequired(element))
      );
    return element.tag === "canvas" || /^(listbox|radiogroup|grid|tree)$/.test(element.attribute("role"));
  };
  return view.elements
    .filter((element) => isBeyondUs(element) && isInArea(element) && !isWorked(element))
    .map(
      (element) => quote(captionOf(element), 60) || (inputType(element) === "file" ? "a file" : "a field with no name"),
    );
}
