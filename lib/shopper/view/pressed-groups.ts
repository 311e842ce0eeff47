import { addMeaningOf, MEANING } from "./add-meaning";
import { isDisabled, says, visibleControls } from "./controls";
import type { PageElement } from "./element";
import { accessibleName, classWords, hintsOf, inputType, isSubmit, linkUrl } from "./names";
import type { View } from "./view";
import { isSamePage, type WantedItem } from "./wanted-item";
import { WORDS } from "./words";

/** Controls that stand side by side as the values of one option. */
export interface Row {
  element: PageElement;
  members: PageElement[];
  isDoubtful: boolean;
}

const OPTION_HINT = /\b(swatch|variant|variation|option|size|colou?r|attribute)/;
const NO_OPTION_HINT =
  /\b(thumb\w*|gallery|carousel|slide\w*|zoom|media|tabs?|accordion|rating|stars?|social|breadcrumbs?)\b/;
const WIDEST_LONE_VALUE = 160;

export function isDropdown(control: PageElement): boolean {
  if (control.attribute("role") === "combobox" || /listbox|menu|true/.test(control.attribute("aria-haspopup")))
    return true;
  const isPrompt = WORDS.choose.within(control.text) || /[▾▼⌄∨]$/.test(control.text);
  return isPrompt && control.text.length < 50 && !isDisabled(control);
}

/** A label or a wrapper of a real input is dealt with through that input. */
function standsForInput(control: PageElement): boolean {
  const holder = control.closest((ancestor) => ancestor.tag === "label") ?? control;
  return holder.has("for") || holder.subtree.some((inner) => inner.tag === "input" && inputType(inner) !== "button");
}

function mayChoose(control: PageElement, item: WantedItem): boolean {
  const { text, box } = control;
  const url = linkUrl(control);
  const isSymbol = text !== "" && !/[\p{L}\p{N}]/u.test(text);
  if ((url && !isSamePage(url, item.url)) || text.length > 80 || isSymbol || box.height > 200) return false;
  if (control.attribute("role") === "tab" || control.tag === "summary" || standsForInput(control)) return false;
  if (/^(radio|option|combobox)$/.test(control.attribute("role"))) return true;
  const meaning = addMeaningOf(control, item);
  // A sold-out value may offer to notify, and must still be seen as one of its row.
  if (meaning === null)
    return says(control, WORDS.soldOut) || (isDropdown(control) && !says(control, WORDS.notForBuying));
  return meaning === MEANING.none && !says(control, WORDS.checkout);
}

/** The controls near the item's title that neither buy nor do anything else that we know. */
export function choosingControls(
  view: View,
  item: WantedItem,
  isInArea: (element: PageElement) => boolean,
): PageElement[] {
  return visibleControls(view).filter((control) => isInArea(control) && mayChoose(control, item));
}

function describeRow(element: PageElement, members: PageElement[]): Row | null {
  const hints = [hintsOf(element), ...members.slice(0, 1).map(hintsOf), classWords(element.parent ?? element)].join(
    " ",
  );
  const isMarked = OPTION_HINT.test(hints) || members.some((member) => /radio|option/.test(member.attribute("role")));
  if (isMarked) return { element, members, isDoubtful: false };
  const isPicture = (member: PageElement): boolean =>
    member.text === "" && member.subtree.some((inner) => /^(img|svg)$/.test(inner.tag));
  const isLone = members.length === 1;
  const isPlainValue = (member: PageElement): boolean =>
    !isSubmit(member) && !isPicture(member) && member.box.width <= WIDEST_LONE_VALUE && accessibleName(member) !== "";
  if (NO_OPTION_HINT.test(hints) || (isLone && !members.every(isPlainValue))) return null;
  return { element, members, isDoubtful: isLone || members.every(isPicture) };
}

/** Groups values by the nearest box that holds others like them. */
export function rowsOf(values: PageElement[], addControls: PageElement[]): Row[] {
  const rows = new Map<PageElement, PageElement[]>();
  for (const value of values) {
    const holdsOthers = (box: PageElement): boolean =>
      values.some((other) => other !== value && other.depth === value.depth && box.contains(other));
    const shared = value.lineage.slice(1, 4).find(holdsOthers);
    const isTooWide = !shared || addControls.some((add) => shared.contains(add));
    const row = isTooWide ? (value.parent ?? value) : shared;
    rows.set(row, [...(rows.get(row) ?? []), value]);
  }
  return [...rows].flatMap(([element, members]) => describeRow(element, members) ?? []);
}
