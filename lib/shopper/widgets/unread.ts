import { WORDS } from "@/lib/lexicon";
import { captionOf, isPersonal, isRequired, isTextField } from "../read/fields";
import type { WantedItem } from "../read/wanted-item";
import { excerpt, passagesOf } from "../view/controls";
import type { PageElement } from "../view/element";
import { inputType } from "../view/names";
import type { View } from "../view/view";
import { buyingArea } from "./buying-area";
import { findOptionGroups } from "./option-groups";

const CAPTION_GAP = 90;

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
  const fields = view.elements
    .filter((element) => isBeyondUs(element) && isInArea(element) && !isWorked(element))
    .map(
      (element) =>
        excerpt(captionOf(element), 60) || (inputType(element) === "file" ? "a file" : "a field with no name"),
    );
  // A bare "Size" or "Choose a colour" heads an option, also where we found none under it.
  const headsOption = ({ text }: PageElement): boolean =>
    text.length < 30 &&
    (WORDS.sizes.equals(text) ||
      WORDS.colours.equals(text) ||
      (WORDS.choose.equals(text.split(" ")[0] ?? "") && !WORDS.trouble.within(text)));
  const isAnswered = (caption: PageElement): boolean =>
    groups.some(({ element: { box } }) => caption.box.y >= box.y - CAPTION_GAP && caption.box.y <= box.y + box.height);
  const captions = passagesOf(view).filter(
    (text) =>
      headsOption(text) &&
      isInArea(text) &&
      !isAnswered(text) &&
      !text.closest(({ tag }) => /^(table|dl|a)$/.test(tag)),
  );
  return [...fields, ...captions.map(({ text }) => text)];
}
