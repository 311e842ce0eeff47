import { isSamePage } from "@/lib/extract/page-address";
import { WORDS } from "@/lib/lexicon";
import { addMeaningOf, MEANING } from "../read/add-meaning";
import { isStepper } from "../read/fields";
import type { WantedItem } from "../read/wanted-item";
import { passagesOf, says, saysOnly, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { accessibleName, classWords, hintsOf, inputType, isSubmit, linkUrl } from "../view/names";
import type { View } from "../view/view";
import type { Area } from "./buying-area";
import { groupName, type OptionGroup, pressedValues } from "./option-values";

/** Controls that stand side by side as the values of one option. */
interface Row {
  element: PageElement;
  members: PageElement[];
  isDoubtful: boolean;
}

const OPTION_HINT = /\b(swatch|variant|variation|option|size|colou?r|attribute)/;
/** How component libraries name a button's look, which says nothing of its use. */
const BUTTON_STYLE =
  /\b((btn|button|data|icon|text) (variant|size|colou?r)|(variant|size|colou?r) (default|primary|secondary|outlined?|solid|text|filled|flat|elevated|small|medium|large|sm|md|lg))\b/g;
const NO_OPTION_HINT =
  /\b(thumb\w*|gallery|carousel|slide\w*|zoom|media|tabs?|accordion|rating|stars?|social|breadcrumbs?)\b/;
const WIDEST_LONE_VALUE = 160;

/** A tab or a fold shows more of the page, and chooses nothing. */
function showsMore(control: PageElement): boolean {
  const toggles = Object.entries(control.state.attributes).some(
    ([name, value]) => /toggle$/.test(name) && /^(tab|pill|collapse|modal)$/.test(value),
  );
  const isInTabs = control.lineage
    .slice(0, 4)
    .some((box) => box.attribute("role") === "tablist" || /\btabs\b/.test(classWords(box)));
  const isInOption = control.lineage.slice(0, 4).some((box) => OPTION_HINT.test(classWords(box)));
  return (
    toggles ||
    control.tag === "summary" ||
    control.has("aria-expanded") ||
    ((control.attribute("role") === "tab" || isInTabs) && !isInOption)
  );
}

/** A label or a wrapper of a real input is dealt with through that input. */
function standsForInput(control: PageElement): boolean {
  const holder = control.closest((ancestor) => ancestor.tag === "label") ?? control;
  return holder.has("for") || holder.subtree.some((inner) => inner.tag === "input" && inputType(inner) !== "button");
}

/** A value's link may fetch the item's form from an address of its own, as /variants/oak?size=25 does. */
function isOfItem(url: string, item: WantedItem): boolean {
  const slugOf = (address: string): string => URL.parse(address)?.pathname.split("/").findLast(Boolean) ?? "";
  const isFragment = /\b(variants?|variations?|options?)\b.*\?/.test(url) && slugOf(url) === slugOf(item.url);
  return isSamePage(url, item.url) || isFragment;
}

function mayChoose(control: PageElement, item: WantedItem): boolean {
  const { text, box } = control;
  const url = linkUrl(control);
  const isSymbol = text !== "" && !/[\p{L}\p{N}]/u.test(text);
  if ((url && !isOfItem(url, item)) || text.length > 80 || isSymbol || box.height > 200) return false;
  if (showsMore(control) || isStepper(control)) return false;
  const holdsRadio = control.subtree.some((inner) => inputType(inner) === "radio");
  if (control.attribute("role") === "radio" && !holdsRadio) return true;
  if (standsForInput(control)) return false;
  if (control.attribute("role") === "option") return true;
  const meaning = addMeaningOf(control, item);
  // A sold-out value may offer to notify, and must still be seen as one of its row.
  if (meaning === null) return says(control, WORDS.soldOut);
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

/** "Later" and "Allow" under a prompt that floats over the page are no values of the item's. */
function answersPrompt({ element, members }: Row): boolean {
  return (
    element.floatingAncestor !== null && members.length <= 3 && members.some((member) => saysOnly(member, WORDS.answer))
  );
}

function describeRow(element: PageElement, members: PageElement[]): Row | null {
  const named = [hintsOf(element), ...members.slice(0, 1).map(hintsOf), classWords(element.parent ?? element)];
  const hints = named.join(" ").replace(BUTTON_STYLE, " ");
  const hasRole = members.some((member) => /radio|option/.test(member.attribute("role")));
  if (hasRole || OPTION_HINT.test(hints)) return { element, members, isDoubtful: !hasRole && members.length === 1 };
  const isPicture = (member: PageElement): boolean =>
    member.text === "" && member.subtree.some((inner) => /^(img|svg)$/.test(inner.tag));
  const isLone = members.length === 1;
  const isPlainValue = (member: PageElement): boolean =>
    !isSubmit(member) && !isPicture(member) && member.box.width <= WIDEST_LONE_VALUE && accessibleName(member) !== "";
  if (NO_OPTION_HINT.test(hints) || (isLone && !members.every(isPlainValue))) return null;
  return { element, members, isDoubtful: isLone || members.every(isPicture) };
}

/** Groups values by the nearest box that holds others like them. */
function rowsOf(view: View, values: PageElement[], addControls: PageElement[]): Row[] {
  const rows = new Map<PageElement, PageElement[]>();
  for (const value of values) {
    const holdsOthers = (box: PageElement): boolean =>
      values.some((other) => other !== value && other.depth === value.depth && box.contains(other));
    const shared = value.lineage.slice(1, 4).find(holdsOthers);
    const isTooWide = !shared || addControls.some((add) => shared.contains(add));
    const row = isTooWide ? (value.parent ?? value) : shared;
    rows.set(row, [...(rows.get(row) ?? []), value]);
  }
  return [...rows].flatMap(([element, members]) =>
    runsOf(view, element, members).flatMap((run) => describeRow(element, run) ?? []),
  );
}

/** Two options may share one box, with only a caption between their values. */
function runsOf(view: View, row: PageElement, members: PageElement[]): PageElement[][] {
  const isCaption = (text: PageElement): boolean =>
    /\p{L}{2}/u.test(text.text) &&
    !members.some(
      (member) =>
        member.contains(text) || text.contains(member) || (member.parent !== row && member.parent?.contains(text)),
    );
  const captions = row.among(passagesOf(view)).filter(isCaption);
  const runs = new Map<number, PageElement[]>();
  for (const member of members) {
    const place = captions.filter(({ index }) => index < member.index).length;
    runs.set(place, [...(runs.get(place) ?? []), member]);
  }
  return runs.size < members.length ? [...runs.values()] : [members];
}

/** A caption inside the row's own box, just before its first value. */
function captionBefore(row: PageElement, [first]: PageElement[]): string {
  const text = first?.parent === row ? row.children[row.children.indexOf(first) - 1]?.text : "";
  return text && text.length <= 40 && !/\d[.,]\d/.test(text) ? text.replace(/[:：].*/, "") : "";
}

/** Rows of buttons, tiles or colour dots. `adds` are the controls that plainly buy. */
export function swatchGroups(view: View, item: WantedItem, isInArea: Area, adds: PageElement[]): OptionGroup[] {
  const choosing = choosingControls(view, item, isInArea);
  // With no control that plainly buys, a phrase that comes after the choices is more likely that than a value.
  const phrases = adds.length === 0 ? choosing.filter(({ text }) => /\p{L}{2} \p{L}+ ?\p{L}/u.test(text)) : [];
  const values = phrases.length === 1 && phrases[0] === choosing.at(-1) ? choosing.slice(0, -1) : choosing;
  // A dialog's one other button, beside the one that adds, goes back.
  const goesBack = ({ element, members }: Row): boolean =>
    members.length === 1 && element.floatingAncestor !== null && adds.some((add) => add.parent === element);
  const rows = rowsOf(view, values, adds).filter((row) => !goesBack(row) && !answersPrompt(row));
  return rows.map(({ element, members, isDoubtful }) => ({
    kind: "buttons",
    name: captionBefore(element, members) || groupName(element),
    element,
    values: pressedValues(members),
    // What follows the add control is more often "print" or "ask a question" than an option.
    isDoubtful:
      isDoubtful ||
      (adds.length > 0 &&
        adds.every((add) => !add.floatingAncestor && add.end < (members[0]?.index ?? 0)) &&
        !OPTION_HINT.test(hintsOf(element))),
  }));
}
