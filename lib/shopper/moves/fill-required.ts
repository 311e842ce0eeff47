import { settle } from "../browser/eyes";
import { setValue } from "../browser/hands";
import { PATIENCE, type Shopper } from "../shopper";
import { quote } from "../view/controls";
import type { PageElement } from "../view/element";
import { captionOf, isPersonal, isQuantityField, isRequired, isTextField, tickTarget } from "../view/fields";
import { inputType } from "../view/names";
import { buyingArea } from "../view/option-groups";
import type { View } from "../view/view";
import type { WantedItem } from "../view/wanted-item";
import { WORDS } from "../view/words";
import { press } from "./press";

const PLACEHOLDER = "Test";
const TWO_WEEKS_MS = 14 * 86_400_000;
const NOT_THE_ITEMS = [WORDS.age, WORDS.cookie, WORDS.mailing, WORDS.notForBuying];

function placeholderFor(field: PageElement): string {
  if (inputType(field) === "date") return new Date(Date.now() + TWO_WEEKS_MS).toISOString().slice(0, 10);
  const longest = Number(field.attribute("maxlength")) || undefined;
  return PLACEHOLDER.padEnd(Number(field.attribute("minlength")), "t").slice(0, longest);
}

/** Of required boxes that share a name, one is enough. */
function boxesToTick(fields: PageElement[]): PageElement[] {
  const boxes = fields.filter((field) => inputType(field) === "checkbox" && isRequired(field));
  return boxes.filter((box) => {
    const fellows = box.attribute("name")
      ? boxes.filter((other) => other.attribute("name") === box.attribute("name"))
      : [box];
    return fellows[0] === box && fellows.every((fellow) => !fellow.state.checked);
  });
}

function fieldsOf(view: View, item: WantedItem): PageElement[] {
  const isInArea = buyingArea(view, item);
  const isOurs = (field: PageElement): boolean =>
    !isPersonal(field) &&
    inputType(field) !== "search" &&
    !NOT_THE_ITEMS.some((words) => words.within(captionOf(field)));
  return view.elements.filter(
    (field) => /^(input|textarea)$/.test(field.tag) && !field.state.disabled && isInArea(field) && isOurs(field),
  );
}

/** Gives each empty field that the item needs a plain value. `insists` also fills those not marked as required. */
export async function fillRequiredFields(
  shopper: Shopper,
  view: View,
  item: WantedItem,
  insists: boolean,
): Promise<View> {
  const { browser, journal } = shopper;
  const since = Date.now();
  const fields = fieldsOf(view, item);
  const quantities = fields.filter(isQuantityField);
  const isBlank = (field: PageElement): boolean => field.isVisible && !field.state.value && !field.has("readonly");
  const entries = fields
    .filter(
      (field) => isTextField(field) && !quantities.includes(field) && isBlank(field) && (insists || isRequired(field)),
    )
    .map((field): [PageElement, string] => [field, placeholderFor(field)]);
  if (quantities[0] && quantities.every((field) => !Number(field.state.value))) {
    entries.push([quantities[0], String(Number(quantities[0].attribute("min")) || 1)]);
  }
  const boxes = boxesToTick(fields);
  for (const [field, value] of entries) {
    await setValue(browser, field, value);
    journal.move(view, { kind: "choose-option", summary: `Filled “${quote(captionOf(field), 60)}” with “${value}”` });
  }
  for (const box of boxes) {
    const summary = `Ticked “${quote(captionOf(box), 60)}”`;
    await press(shopper, view, tickTarget(box) ?? box, { kind: "choose-option", summary });
  }
  return entries.length + boxes.length > 0 ? settle(browser, PATIENCE.reaction(since)) : view;
}
