import { WORDS } from "@/lib/lexicon";
import type { Plan, Scene } from "../action";
import { lineOf } from "../read/cart";
import { isRemover, quantityFieldOn } from "../read/cart-lines";
import { pricesIn, type WantedItem } from "../read/wanted-item";
import { controlsIn, says, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { formOf, isSubmit } from "../view/names";
import type { View } from "../view/view";
import { findStepper, loneQuantityField } from "../widgets/quantity";
import { press, REACTION } from "./press";

const MAX_STEPS = 40;

function* typeQuantity(scene: Scene, control: PageElement, quantity: number): Plan {
  const offered = control.descendants.map((option) => Number(option.state.value)).filter((value) => value > 0);
  const value = String(
    offered.length > 0 ? (offered.find((other) => other >= quantity) ?? Math.max(...offered)) : quantity,
  );
  const { attempt, before, view } = yield {
    kind: "set",
    control,
    value,
    purpose: "raise-quantity",
    summary: `Set the quantity to ${value}`,
    waits: REACTION,
  };
  const amounts = ({ elements: [root] }: View): string => (root ? pricesIn(root).join() : "");
  if (attempt.has_acted || amounts(view) !== amounts(before)) return;
  const distance = ({ index }: PageElement): number => Math.abs(index - control.index);
  const [update] = visibleControls(view)
    .filter((each) => says(each, WORDS.update))
    .sort((a, b) => distance(a) - distance(b));
  const details = { purpose: "raise-quantity", waits: REACTION } as const;
  // Enter presses a form's first button, which may be the one that leaves the cart.
  const isBareForm = formOf(control)?.descendants.some(isSubmit) === false;
  if (update) yield* press(scene, update, { ...details, summary: "Updated the cart" });
  else yield { kind: "key", key: isBareForm ? "Enter" : "Tab", ...details, summary: "" };
}

/** Changes the item's quantity in the cart in view, by its field or by its plus and minus. False when it has neither. */
export function* setQuantity(scene: Scene, item: WantedItem, quantity: number): Plan<boolean> {
  for (let steps = 0; steps < MAX_STEPS; steps += 1) {
    const line = lineOf(scene.view, item);
    if (!line || line.quantity === quantity) return true;
    const field = steps === 0 ? (quantityFieldOn(line.element) ?? loneQuantityField(scene.view, item)) : undefined;
    if (field && !field.has("readonly")) {
      yield* typeQuantity(scene, field, quantity);
      return true;
    }
    const way = (line.quantity ?? 1) < quantity ? "up" : "down";
    const row = line.quantity === null ? (line.element.parent ?? line.element) : line.element;
    const stepper = findStepper(scene.view, line.element, way) ?? findStepper(scene.view, row, way);
    if (!stepper || (line.quantity === null && steps >= quantity - 1)) return steps > 0;
    const { attempt } = yield* press(scene, stepper, {
      purpose: "raise-quantity",
      summary: "Changed the quantity by one",
      waits: REACTION,
    });
    if (attempt.result !== "done") return steps > 0;
  }
  return true;
}

export function* removeLine(scene: Scene, item: WantedItem): Plan<boolean> {
  const line = lineOf(scene.view, item);
  const remover = line && controlsIn(scene.view, line.element).find(isRemover);
  if (!remover) return yield* setQuantity(scene, item, 0);
  const { attempt } = yield* press(scene, remover, {
    purpose: "raise-quantity",
    summary: "Removed a line from the cart",
    waits: REACTION,
  });
  return attempt.result === "done";
}
