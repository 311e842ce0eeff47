import type { CheckoutStage, Obstacle } from "@/lib/run/walk-evidence";
import { settle, watch } from "../browser/eyes";
import { timestamp } from "../journal";
import { blockedFrameOn, cannotTell, obstacleOf, pathOf, scriptErrorSince, troubleBehind } from "../obstacles";
import { PATIENCE, type Shopper } from "../shopper";
import { isCartPage, readCart } from "../view/cart-contents";
import { findGuestRadio, findOnwardControls, findTermsBox, type OnwardControl } from "../view/checkout-controls";
import { findCheckoutForm, findSignIn, formsOf } from "../view/checkout-form";
import { passagesOf, quote } from "../view/controls";
import { appearedAt, findComplaint } from "../view/news";
import type { View } from "../view/view";
import type { WantedItem } from "../view/wanted-item";
import { WORDS } from "../view/words";
import { arrive } from "./arrive";
import { expectingHandoff, HandedOff } from "./handoff";
import { labelOf, nameOf, press } from "./press";
import { quantityForMinimum, setQuantity } from "./raise-quantity";

const MAX_MOVES = 12;
const MAX_RAISES = 3;
const FORM_SIZED_FRAME = 30_000;

/** The way from a cart to the checkout form. It knows only controls that go on, and none that order. */
class CheckoutWay {
  /** Controls that led nowhere, by page and name. */
  private readonly spent = new Set<string>();
  private raises = 0;
  private slowestMs: number | null = null;
  private lastClick: { control: OnwardControl; before: View; at: number } | null = null;
  private complaint: string | null = null;
  private hasSureClick = false;

  constructor(
    private readonly shopper: Shopper,
    private readonly item: WantedItem,
    public view: View,
    private readonly since: number,
  ) {}

  async follow(): Promise<Omit<CheckoutStage, "at" | "url">> {
    for (let moves = 0; moves < MAX_MOVES; moves += 1) {
      const form = findCheckoutForm(this.view);
      if (form)
        return { obstacle: null, confirm_ms: this.slowestMs, sign: "the checkout form was shown", fields: form.fields };
      if (!(await this.makeMove())) break;
    }
    return { obstacle: this.whyNoForm(), confirm_ms: null, sign: null, fields: [] };
  }

  private keyOf({ element }: OnwardControl): string {
    return `${this.view.addresses.join()} ${nameOf(element)}`;
  }

  /** A control with no telling words is a guess, made only on the cart itself and never where a form is in view. */
  private nextControl(view: View): OnwardControl | undefined {
    const controls = findOnwardControls(view);
    const holdsItem = readCart(view, this.item).holds === "item";
    const mayGuess =
      holdsItem &&
      !this.hasSureClick &&
      controls.every(({ kind }) => kind === "unknown") &&
      formsOf(view).every(({ purpose }) => purpose === "other");
    const isWalled = findSignIn(view) !== null && !holdsItem;
    return controls.find((control) => {
      if (control.isDisabled || this.spent.has(this.keyOf(control))) return false;
      return (
        control.kind === "guest" || (control.kind === "unknown" ? mayGuess : !isWalled || control.kind === "onward")
      );
    });
  }

  /** False when there is nothing left to do. */
  private async makeMove(): Promise<boolean> {
    const { shopper, view } = this;
    const guest = findGuestRadio(view);
    const box = guest ?? (findSignIn(view) && !isCartPage(view) ? null : findTermsBox(view));
    if (box && !this.spent.has(box.key)) {
      this.spent.clear();
      this.spent.add(box.key);
      const move = guest
        ? ({ kind: "continue-as-guest", summary: "Chose to go on as a guest" } as const)
        : ({ kind: "accept-terms", summary: "Ticked the terms box, only to reach the checkout" } as const);
      this.view = await settle(shopper.browser, PATIENCE.reaction(await press(shopper, view, box, move)));
      return true;
    }
    const control = this.nextControl(view);
    if ((!control || this.complaint || control.kind === "unknown") && (await this.meetMinimum())) return true;
    if (control) await this.click(control);
    else
      this.view = (
        await watch(
          shopper.browser,
          PATIENCE.confirmation(this.lastClick?.at ?? this.since),
          (now) => findCheckoutForm(now) ?? this.nextControl(now),
        )
      ).view;
    return control !== undefined || findCheckoutForm(this.view) !== null || this.nextControl(this.view) !== undefined;
  }

  private async meetMinimum(): Promise<boolean> {
    const messages = [this.complaint ?? "", ...passagesOf(this.view).map((passage) => passage.text)];
    const message = messages.find((text) => text.length < 250 && WORDS.minimum.within(text) && /\d/.test(text));
    const cart = readCart(this.view, this.item);
    if (!message || cart.holds !== "item" || this.raises >= MAX_RAISES) return false;
    this.raises += 1;
    const raised = await setQuantity(this.shopper, this.view, this.item, quantityForMinimum(message, cart.line));
    if (!raised) return false;
    this.view = raised;
    this.complaint = null;
    this.spent.clear();
    return true;
  }

  private async click(control: OnwardControl): Promise<void> {
    const { shopper, view: before } = this;
    const { browser } = shopper;
    const { element } = control;
    const load = browser.loads.current();
    const known = new Set(findOnwardControls(before).map((other) => nameOf(other.element)));
    this.spent.add(this.keyOf(control));
    this.hasSureClick ||= control.kind !== "unknown";
    const kind = control.kind === "guest" ? "continue-as-guest" : "checkout";
    const at = await press(shopper, before, element, {
      kind,
      summary: `Clicked ${labelOf(element, "the checkout button")}`,
      isPictured: true,
    });
    this.lastClick = { control, before, at };
    const hasNews = (now: View): boolean => {
      const current = browser.loads.current();
      if (findCheckoutForm(now) || (current !== load && (current?.failure || (current?.status ?? 0) >= 400)))
        return true;
      const hasNewWay = findOnwardControls(now).some(
        (other) => other.kind === "guest" && !known.has(nameOf(other.element)),
      );
      return hasNewWay || (!browser.happenings.awaitsCall(at, 12_000) && this.complaintSince(before, now, at) !== null);
    };
    const following = watch(browser, PATIENCE.confirmation(at), hasNews).then(({ view }) => arrive(shopper, view));
    this.view = await expectingHandoff(shopper, { control: element, at, on: "checkout" }, following);
    this.complaint = this.complaintSince(before, this.view, at);
    const shown =
      findCheckoutForm(this.view)?.element ??
      findOnwardControls(this.view).find((other) => other.kind === "guest")?.element;
    if (!shown) return;
    this.slowestMs = Math.max(
      this.slowestMs ?? 0,
      appearedAt(shown, this.view, at) - at - browser.gate.heldMsSince(at),
    );
  }

  private complaintSince(before: View, after: View, at: number): string | null {
    const alert = this.shopper.browser.happenings.alerts.find((notice) => notice.at >= at);
    return alert?.message ?? findComplaint(before, after)?.text ?? null;
  }

  private whyNoForm(): Obstacle {
    const { view, lastClick, complaint } = this;
    const { browser } = this.shopper;
    const { url } = view;
    const since = lastClick?.at ?? this.since;
    const cart = readCart(view, this.item);
    if (
      findSignIn(view) &&
      (lastClick || cart.holds !== "item") &&
      !(lastClick && findSignIn(lastClick.before) && cart.holds === "item")
    ) {
      return {
        kind: "sign_in",
        url,
        detail: `A sign-in form stands at ${pathOf(url)}, and we found no way past it as a guest.`,
      };
    }
    const trouble =
      blockedFrameOn(browser, view, FORM_SIZED_FRAME) ??
      troubleBehind(browser, view, since) ??
      scriptErrorSince(browser, view, this.since);
    if (trouble) return trouble;
    if (formsOf(view).some((form) => form.purpose === "unknown"))
      return cannotTell(url, `We could not tell whether the form at ${pathOf(url)} is a checkout.`);
    if (complaint && WORDS.minimum.within(complaint))
      return cannotTell(url, `We could not meet the store's minimum order (“${quote(complaint)}”).`);
    if (complaint) return { kind: "store_message", url, detail: `The store answered “${quote(complaint)}”.` };
    if (cart.holds === "nothing")
      return {
        kind: "cart_empty",
        url,
        detail: `On the way to the checkout the cart lost the item: it showed “${quote(cart.quote)}”.`,
      };
    return lastClick ? this.whyClickFailed(lastClick.control, lastClick.before) : this.whyNoClick();
  }

  private whyNoClick(): Obstacle {
    const { url } = this.view;
    const disabled = findOnwardControls(this.view).find((control) => control.kind === "checkout");
    const minimum = passagesOf(this.view).find(
      (passage) => WORDS.minimum.within(passage.text) && /\d/.test(passage.text),
    );
    if (minimum) return cannotTell(url, `We could not meet the store's minimum order (“${quote(minimum.text)}”).`);
    const detail = disabled
      ? `${labelOf(disabled.element, "The checkout button")} stayed disabled.`
      : `We found no control at ${pathOf(url)} that leads to a checkout.`;
    return { kind: "no_control", url, detail };
  }

  private whyClickFailed({ element }: OnwardControl, before: View): Obstacle {
    const { url, text } = this.view;
    const label = labelOf(element, "the checkout button");
    if (!this.hasSureClick)
      return cannotTell(url, `We could not tell which control leads to the checkout. We tried ${label}.`);
    if (url === before.url && text === before.text)
      return { kind: "no_effect", url, detail: `We clicked ${label}, and no checkout opened.` };
    return {
      kind: "no_checkout_form",
      url,
      detail: `${label} led to ${pathOf(url)}, where no form asked for contact, delivery or payment details.`,
    };
  }
}

/** Goes from the cart in view to the checkout form, and no further. */
export async function reachCheckout(
  shopper: Shopper,
  cart: View,
  item: WantedItem,
  since: number,
): Promise<{ stage: CheckoutStage; view: View }> {
  const way = new CheckoutWay(shopper, item, cart, since);
  const ending = await way.follow().catch((error: unknown) => {
    if (error instanceof HandedOff) return { obstacle: null, ...error.confirmation, fields: [] };
    return { obstacle: obstacleOf(error), confirm_ms: null, sign: null, fields: [] };
  });
  return { stage: { at: timestamp(), url: ending.obstacle?.url ?? way.view.url, ...ending }, view: way.view };
}
