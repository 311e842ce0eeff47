import { WORDS } from "@/lib/lexicon";
import { isDisabled, says, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { inputType, isSubmit } from "../view/names";
import type { View } from "../view/view";
import { isAbout } from "./fields";
import { findModal } from "./layers";

/**
 * A checkout of one page that fetches its methods on demand: delivery and payment each have a read-only field, filled
 * from a dialog that the button beside it opens. Its order button is disabled until a way to pay is picked.
 */
export interface MethodPickers {
  /** The button of the first method that is still to be picked. */
  next: PageElement;
  /** The open list of methods. */
  dialog: PageElement | null;
}

function buttonBeside(view: View, step: "stepDelivery" | "stepPayment"): PageElement | undefined {
  const field = view.elements.find(
    (each) =>
      inputType(each) === "text" &&
      each.isVisible &&
      each.has("readonly") &&
      !each.state.value &&
      isAbout(each, WORDS[step]),
  );
  return visibleControls(view).find(
    (control) => control.parent === field?.parent && control.tag === "button" && !isSubmit(control),
  );
}

function readPickers(view: View): MethodPickers | null {
  const ordering = visibleControls(view).filter((control) => says(control, WORDS.placeOrder));
  const payment = ordering.length > 0 && ordering.every(isDisabled) && buttonBeside(view, "stepPayment");
  if (!payment) return null;
  const modal = findModal(view);
  const dialog = modal?.descendants.some((each) => inputType(each) === "radio") ? modal : null;
  return { next: buttonBeside(view, "stepDelivery") ?? payment, dialog };
}

export function findMethodPickers(view: View): MethodPickers | null {
  return view.derive(readPickers);
}
