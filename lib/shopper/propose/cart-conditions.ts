import type { Purpose } from "@/lib/run/attempt";
import type { Plan, Scene } from "../action";
import { lineOf } from "../read/cart";
import {
  findAccountBox,
  findBoxesAbovePassword,
  findGuestRadio,
  findLineTick,
  findOpenChoice,
  findTermsBox,
} from "../read/cart-choices";
import { isCartPage } from "../read/cart-place";
import { isAtCheckout } from "../read/checkout";
import { findSignIn, isInSideForm } from "../read/checkout-form";
import { findMinimum, quantityForMinimum } from "../read/minimum";
import type { WantedItem } from "../read/wanted-item";
import { excerpt } from "../view/controls";
import type { PageElement } from "../view/element";
import { setQuantity } from "./change-quantity";
import { fillRequiredFields } from "./fill-required";
import { press, REACTION } from "./press";

const MAX_RAISES = 3;

/** What a cart, or the page after it, asks before it lets a guest on. Each thing is dealt with once. */
export class CartConditions {
  private readonly met = new Set<string>();
  private raises = 0;

  constructor(
    private readonly scene: Scene,
    private readonly item: WantedItem,
  ) {}

  private *tick(box: PageElement | null, purpose: Purpose, summary: string): Plan<boolean> {
    if (!box || this.met.has(box.key)) return false;
    this.met.add(box.key);
    return (yield* press(this.scene, box, { purpose, summary, waits: REACTION })).attempt.result === "done";
  }

  /** False when the page offers no such choice that is still open. */
  *chooseGuest(): Plan<boolean> {
    return (
      (yield* this.tick(findGuestRadio(this.scene.view), "choose-option", "Chose to go on as a guest")) ||
      (yield* this.tick(findAccountBox(this.scene.view), "choose-option", "Chose not to create an account"))
    );
  }

  /** Tries a box that may spare a guest the password. False when none is left. */
  *waivePassword(): Plan<boolean> {
    const box = findBoxesAbovePassword(this.scene.view).find(({ key }) => !this.met.has(key));
    return yield* this.tick(box ?? null, "choose-option", "Tried a box that may spare a guest the password");
  }

  /**
   * Deals with one thing; false when there is none. `isStuck` says that the way on is refused or missing, so that a
   * choice which seemed optional may be needed, and `messages` are what the store said of it.
   */
  *meetOne(isStuck: boolean, messages: readonly string[]): Plan<boolean> {
    const { scene, item } = this;
    const { view } = scene;
    const line = lineOf(view, item);
    const minimum = isStuck && line && this.raises < MAX_RAISES ? findMinimum(view, line, messages) : undefined;
    if (line && minimum) {
      this.raises += 1;
      if (yield* setQuantity(scene, item, quantityForMinimum(minimum, line))) return true;
    }
    if (yield* this.chooseGuest()) return true;
    if (findSignIn(view, item) && !isCartPage(view)) return false;
    if (yield* this.tick(findTermsBox(view, item), "accept-terms", "Ticked the terms box, only to reach the checkout"))
      return true;
    const wasHeldForm = scene.attempts.findLast(({ action }) => action === "press")?.invalid_field !== undefined;
    if (!isStuck || !(line || wasHeldForm) || isAtCheckout(view, item)) return false;
    const lineTick = line && findLineTick(view, line.element);
    if (yield* this.tick(lineTick, "choose-option", "Ticked the item in the cart")) return true;
    const choice = findOpenChoice(view, item);
    const summary = `Chose “${excerpt(choice?.value.label ?? "", 60)}”, as the cart asks for a choice`;
    if (choice?.select && !this.met.has(choice.select.key)) {
      this.met.add(choice.select.key);
      const value = choice.value.element.state.value ?? "";
      return (
        (yield { kind: "set", control: choice.select, value, purpose: "choose-option", summary, waits: REACTION })
          .attempt.result === "done"
      );
    }
    if (choice && !choice.select && (yield* this.tick(choice.value.element, "choose-option", summary))) return true;
    if (!line || this.met.has(view.url)) return false;
    this.met.add(view.url);
    const isOfCart = (field: PageElement): boolean => field.region === "main" && !isInSideForm(scene.view, item, field);
    return yield* fillRequiredFields(scene, isOfCart, false);
  }
}
