import { WORDS } from "@/lib/lexicon";
import { foldWords } from "@/lib/lexicon/phrases";
import { captionOf, isQuantityField } from "../read/fields";
import { allControls, controlsIn, isDisabled, passagesOf, says, saysOnly, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { classWords, inputType, isSubmit, linkUrl } from "../view/names";
import type { View } from "../view/view";
import type { Area } from "./buying-area";
import { groupName, type OptionGroup, type OptionValue, pressedValues } from "./option-values";

const DRAWN_SELECT = /\b(select\d?|selection|dropdown|combo ?box|picker)\b/;
const TALLEST_FIELD = 64;

function hasComboRole(element: PageElement): boolean {
  const popup = element.attribute("aria-haspopup");
  return element.tag !== "select" && (element.attribute("role") === "combobox" || /listbox|menu|true/.test(popup));
}

/** A field that cannot be typed into, and asks for a choice. */
function isPicker(field: PageElement): boolean {
  return inputType(field) === "text" && field.has("readonly") && WORDS.choose.within(field.attribute("placeholder"));
}

function looksLikeCombo(view: View, control: PageElement): boolean {
  if (linkUrl(control) || control.text.length >= 50 || control.box.height > TALLEST_FIELD) return false;
  const isPrompt =
    (!isSubmit(control) && WORDS.choose.within(control.text) && control.text.split(" ").length <= 4) ||
    /[▾▼⌄∨]$/.test(control.text);
  const opensList = Object.entries(control.state.attributes).some(
    ([name, value]) => /toggle$/.test(name) && value === "dropdown",
  );
  const isDrawnSelect =
    (control.text !== "" || control.descendants.some((inner) => inner.tag === "input")) &&
    control.box.width >= 60 &&
    control.lineage
      .slice(0, 2)
      .some(
        (box) =>
          DRAWN_SELECT.test(classWords(box)) &&
          controlsIn(view, box).every((other) => other.contains(control) || control.contains(other)),
      );
  return isPrompt || opensList || isDrawnSelect;
}

/** A library's combo box is often a sliver of an input inside the box that a person presses. */
function faceOf(combo: PageElement): PageElement {
  let face = combo;
  for (const box of combo.tag === "input" ? combo.lineage.slice(1, 5) : []) {
    const isSliver = !face.isVisible || face.box.width < 60;
    const isSlot = box.box.height === 0;
    if (!isSlot && (box.box.height > TALLEST_FIELD || (!isSliver && box.box.width > face.box.width + 80))) break;
    if (!isSlot) face = box;
  }
  return face;
}

/** Lists that a library draws, which show their values only once they are opened. */
export function comboGroups(view: View, isInArea: Area, adds: readonly PageElement[]): OptionGroup[] {
  const isAside = (combo: PageElement): boolean =>
    isDisabled(combo) ||
    isQuantityField(combo) ||
    WORDS.quantity.within(captionOf(combo)) ||
    // "Print size" is no way to print the page.
    says(combo, combo.attribute("role") === "combobox" ? WORDS.wishlist : WORDS.notForBuying) ||
    /^(radio|option|tab)$/.test(combo.attribute("role")) ||
    adds.some((add) => combo.contains(add));
  const candidates = [
    ...view.elements.filter(
      (element) => element.state.sight !== "absent" && (hasComboRole(element) || isPicker(element)),
    ),
    ...visibleControls(view).filter((control) => isInArea(control) && looksLikeCombo(view, control)),
  ];
  const groups = candidates
    .map((combo) => ({ combo, element: faceOf(combo) }))
    .filter(({ combo, element }) => element.isVisible && isInArea(element) && !isAside(combo));
  const overlap = (a: PageElement, b: PageElement): boolean => a.contains(b) || b.contains(a);
  return groups
    .filter(({ element }, place) => !groups.slice(0, place).some((earlier) => overlap(earlier.element, element)))
    .map(({ combo, element }) => {
      const caption = combo.tag === "input" ? captionOf(combo).replace(/[:：].*/, "") : "";
      return { kind: "dropdown", name: caption || groupName(element), element, values: [], isDoubtful: false };
    });
}

/** Whether a closed list shows this value as its choice. */
export function showsChoice(face: PageElement, label: string): boolean {
  const [wanted = ""] = foldWords(label).split(" ");
  const box = face.parent && face.parent.box.height <= 2 * TALLEST_FIELD ? face.parent : face;
  const shown = [box.text, ...box.subtree.map(({ tag, state }) => (tag === "input" ? (state.value ?? "") : ""))].map(
    foldWords,
  );
  return shown.some((text) => ` ${text} `.includes(` ${wanted} `));
}

/** The values that opening a list has brought into sight, wherever in the page it draws them. */
export function revealedValues(closed: View, opened: View, face: PageElement): OptionValue[] {
  const seenBefore = new Set(closed.elements.filter((element) => element.isVisible).map((element) => element.key));
  const isNew = (element: PageElement): boolean => element.isVisible && !seenBefore.has(element.key);
  const controls = allControls(opened).filter(isNew);
  const options = controls.filter((control) => /option|menuitem|radio/.test(control.attribute("role")));
  // A label that moves aside when the list opens is drawn anew, and is no value.
  const isBesideFace = ({ box }: PageElement): boolean =>
    Math.abs(box.y + box.height / 2 - face.box.y - face.box.height / 2) > face.box.height * 0.6;
  const worded = controls.filter((control) => control.text !== "" && isBesideFace(control));
  const plain = worded.length > 1 ? worded : passagesOf(opened).filter((text) => isNew(text) && isBesideFace(text));
  const items = plain.filter((value) => value.closest(({ tag }) => tag === "li"));
  const listed = options.length > 0 ? options : items.length > 1 ? items : plain;
  const isValue = (element: PageElement): boolean =>
    element.text.length <= 80 &&
    !(element.text === face.text && /(…|\.\.\.)$/.test(element.text)) &&
    !/^[-–—.…\s]+$|^--/.test(element.text) &&
    !/\bplaceholder\b/.test(classWords(element)) &&
    ![WORDS.close, WORDS.choose, WORDS.addToCart, WORDS.buyNow, WORDS.placeOrder].some((words) => says(element, words));
  return pressedValues(listed.filter(isValue));
}

/** The button by which a wheel or a sheet of values takes the one that was pressed. */
export function findPickerConfirmation(view: View, value: PageElement): PageElement | undefined {
  const sheet = view.byKey(value.key)?.floatingAncestor;
  const confirms = (control: PageElement): boolean =>
    /\b(confirm|done|ok|apply)\b/.test(classWords(control)) ||
    saysOnly(control, WORDS.stay) ||
    saysOnly(control, WORDS.apply);
  return sheet?.isVisible ? controlsIn(view, sheet).find(confirms) : undefined;
}
