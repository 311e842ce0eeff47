import { WORDS } from "@/lib/lexicon";
import type { Plan, Scene } from "../action";
import { captionOf, isPersonal, isQuantityField, isRequired, isTextField, kindOf, tickTarget } from "../read/fields";
import { pricesIn, type WantedItem } from "../read/wanted-item";
import { excerpt, says } from "../view/controls";
import type { PageElement } from "../view/element";
import { inputType, isSubmit, ownFormOf } from "../view/names";
import type { Area } from "../widgets/buying-area";
import { findEmptyQuantity, findStepper, quantityFieldsOf, rowOf } from "../widgets/quantity";
import { press, REACTION } from "./press";

const PLACEHOLDER = "Test";
const TWO_WEEKS_MS = 14 * 86_400_000;
const NOT_THE_ITEMS = [WORDS.age, WORDS.cookie, WORDS.mailing, WORDS.fieldCode];

function placeholderFor(field: PageElement): string {
  const day = new Date(Date.now() + TWO_WEEKS_MS).toISOString().slice(0, 10);
  const byType: Record<string, string> = {
    date: day,
    time: "12:00",
    "datetime-local": `${day}T12:00`,
    number: field.attribute("min") || "1",
  };
  const longest = Number(field.attribute("maxlength")) || undefined;
  return byType[inputType(field)] ?? PLACEHOLDER.padEnd(Number(field.attribute("minlength")), "t").slice(0, longest);
}

function isSentWithAdd(field: PageElement): boolean {
  return ownFormOf(field)?.descendants.some((inner) => isSubmit(inner) && says(inner, WORDS.addToCart)) ?? false;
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

/** Gives each empty field that is needed a plain value. `insists` also fills those not marked as required. */
export function* fillRequiredFields(scene: Scene, isInArea: Area, insists: boolean): Plan<boolean> {
  const isOurs = (field: PageElement): boolean =>
    !isPersonal(field) &&
    inputType(field) !== "search" &&
    field.attribute("role") !== "combobox" &&
    kindOf(field) !== "place" &&
    // "Text to print" is needed, and "Title of your review" is not.
    (!WORDS.notForBuying.within(captionOf(field)) || (isRequired(field) && isSentWithAdd(field))) &&
    !NOT_THE_ITEMS.some((words) => words.within(captionOf(field)));
  const fields = scene.view.elements.filter(
    (field) => /^(input|textarea)$/.test(field.tag) && !field.state.disabled && isInArea(field) && isOurs(field),
  );
  const isTyped = (field: PageElement): boolean =>
    (isTextField(field) || /time/.test(inputType(field))) && !isQuantityField(field);
  const blanks = fields.filter(
    (field) =>
      isTyped(field) &&
      field.isVisible &&
      !field.state.value &&
      !field.has("readonly") &&
      (insists || isRequired(field)),
  );
  const boxes = boxesToTick(fields);
  for (const control of blanks) {
    const value = placeholderFor(control);
    yield {
      kind: "set",
      control,
      value,
      purpose: "choose-option",
      summary: `Filled “${excerpt(captionOf(control), 60)}” with “${value}”`,
      waits: REACTION,
    };
  }
  for (const box of boxes) {
    yield* press(scene, tickTarget(box) ?? box, {
      purpose: "choose-option",
      summary: `Ticked “${excerpt(captionOf(box), 60)}”`,
      waits: REACTION,
    });
  }
  return blanks.length + boxes.length > 0;
}

/** Where every quantity stands at none, as in a set's table, chooses one of the first part. The cart may list only that. */
export function* chooseQuantity(scene: Scene, item: WantedItem): Plan {
  const control = findEmptyQuantity(scene.view, item);
  if (!control) return;
  const row = rowOf(control);
  const isPart = quantityFieldsOf(scene.view, item).length > 1;
  const part = isPart
    ? row.subtree.find(
        (inner) =>
          inner.isVisible &&
          /\p{L}{3}/u.test(inner.ownText) &&
          pricesIn(inner).length === 0 &&
          !WORDS.quantity.within(inner.ownText),
      )?.text
    : undefined;
  if (part) item.names.push(part);
  item.prices.push(...pricesIn(row));
  const value = String(Math.max(Number(control.attribute("min")), 1));
  const details = {
    purpose: "choose-option",
    summary: `Set the quantity${part ? ` of “${excerpt(part, 60)}”` : ""} to ${value}`,
    waits: REACTION,
  } as const;
  const stepper = control.has("readonly") ? findStepper(scene.view, row, "up") : undefined;
  if (stepper) yield* press(scene, stepper, details);
  else yield { kind: "set", control, value, ...details };
}
