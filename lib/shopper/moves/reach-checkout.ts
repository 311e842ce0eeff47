import type { CheckoutStage, Obstacle } from "@/lib/run/walk-evidence";
import { settle, watch } from "../browser/eyes";
import { timestamp } from "../journal";
import { obstacleOf, troubleBehind } from "../obstacles";
import { CONFIRM_LIMIT_MS, PATIENCE, pauseBeforeSecondTry, type Shopper, Stopped } from "../shopper";
import { isCartPage, readCart } from "../view/cart-contents";
import { findOnwardControls, findOrderStep, isSafePastCart, type OnwardControl } from "../view/checkout-controls";
import { findCheckoutForm, findSignIn, formsOf, type PageForm } from "../view/checkout-form";
import { findGuesses } from "../view/checkout-guesses";
import { linkUrl } from "../view/names";
import { appearedAt, findComplaint } from "../view/news";
import type { View } from "../view/view";
import type { WantedItem } from "../view/wanted-item";
import { arrive, hasLoadFailed, open } from "./arrive";
import { meetCartConditions } from "./cart-conditions";
import { findMinimumMessage, findShortfallMessage, type OnwardClick, whyNoCheckout } from "./checkout-obstacle";
import { expectingHandoff, HandedOff } from "./handoff";
import { labelOf, nameOf, press } from "./press";
import { quantityForMinimum, setQuantity } from "./raise-quantity";

type Ending = Omit<CheckoutStage, "at" | "url">;

const MAX_MOVES = 20;
const MAX_GUESSES = 4;
const MAX_RAISES = 3;

/** The way from a cart to the checkout form. It knows only controls that go on, and none that order. */
class CheckoutWay {
  private readonly clicks: OnwardClick[] = [];
  /** Controls that led nowhere, by page and name. */
  private readonly spent = new Set<string>();
  private readonly metConditions = new Set<string>();
  private raises = 0;
  private slowestMs: number | null = null;
  private hasRepeated = false;
  private isAtRest = false;
  private guessesMade = 0;
  /** A sign-in that we looked for a way around; it is the reason if we find none. */
  private wall: Obstacle | null = null;

  constructor(
    private readonly shopper: Shopper,
    private readonly item: WantedItem,
    public view: View,
    private readonly since: number,
  ) {}

  async follow(): Promise<Ending> {
    this.setAsideCartForms();
    for (let moves = 0; moves < MAX_MOVES && !this.formIn(this.view); moves += 1) {
      if (!(await this.makeMove()) && !(await this.backOutOfGuess())) break;
    }
    const fields = this.formIn(this.view)?.fields;
    if (fields) return { obstacle: null, confirm_ms: this.slowestMs, sign: "the checkout form was shown", fields };
    throw new Stopped(this.wall ?? this.whyStuck());
  }

  private whyStuck(): Obstacle {
    const { view, item, since, clicks } = this;
    return whyNoCheckout(this.shopper.browser, { view, item, since, clicks });
  }

  /** Beside a checkout button of its own, a cart's form estimates postage or mails the cart to someone. */
  private setAsideCartForms(): void {
    const ways = findOnwardControls(this.view).filter(({ kind }) => kind === "checkout");
    const isAside = ({ element, fields }: PageForm): boolean =>
      fields.length < 4 && ways.some((way) => !element.contains(way.element));
    if (isCartPage(this.view))
      this.item.pageForms.push(
        ...formsOf(this.view)
          .filter(isAside)
          .map((form) => form.signature),
      );
  }

  /** A link that was only a guess says nothing against the store, so we go back and forget it. */
  private async backOutOfGuess(): Promise<boolean> {
    const last = this.clicks.at(-1);
    if (
      last?.control.kind !== "unknown" ||
      !linkUrl(last.control.element) ||
      (this.whyStuck().kind === "sign_in" && !this.wall)
    )
      return false;
    this.clicks.pop();
    this.view = await open(this.shopper, last.before.url);
    return true;
  }

  /** A one-page shop has had its checkout form beside the product all along. */
  private formIn(view: View): Pick<PageForm, "element" | "fields"> | null {
    const isOnlyWay = findOnwardControls(view).every(({ kind }) => kind === "unknown") || this.clicks.length > 0;
    const standing = isOnlyWay
      ? formsOf(view).find((form) => form.purpose === "checkout" && form.fields.length >= 3)
      : null;
    return findCheckoutForm(view, this.item) ?? standing ?? (this.clicks.length > 0 ? findOrderStep(view) : null);
  }

  private keyOf(view: View, { element }: OnwardControl): string {
    return `${view.addresses.join()} ${nameOf(element)}`;
  }

  /** Guesses are made only once the page is at rest, and only where it has no plain way on. */
  private nextControl(view: View): OnwardControl | undefined {
    const isOnCart = this.clicks.length === 0 || view.url === this.clicks[0]?.before.url || isCartPage(view);
    const isWalled = !isOnCart && findSignIn(view, this.item) !== null;
    const isUnspent = (control: OnwardControl): boolean =>
      !control.isDisabled && !this.spent.has(this.keyOf(view, control));
    const isSafe = (control: OnwardControl): boolean =>
      isOnCart || (isSafePastCart(control) && !(isWalled && control.kind === "checkout"));
    const plain = findOnwardControls(view).filter(({ kind }) => kind !== "unknown" && kind !== "wallet");
    const mayGuess = this.isAtRest && this.guessesMade < MAX_GUESSES && !(isOnCart && plain.length > 0);
    return (
      plain.filter(isSafe).find(isUnspent) ??
      (mayGuess ? findGuesses(view, this.item, isOnCart).find(isUnspent) : undefined)
    );
  }

  /** False when there is nothing left to do. */
  private async makeMove(): Promise<boolean> {
    const { shopper, item } = this;
    const control = this.nextControl(this.view);
    const isStuck = !control || control.kind === "unknown" || Boolean(this.clicks.at(-1)?.complaint);
    const changed =
      (isStuck ? await this.meetMinimum() : null) ??
      (await meetCartConditions(shopper, this.view, { item, isStuck, met: this.metConditions }));
    if (changed) {
      this.view = changed;
      this.spent.clear();
      Object.assign(this.clicks.at(-1) ?? {}, { complaint: null });
      return true;
    }
    if (control) {
      const obstacle = this.clicks.length > 0 && findSignIn(this.view, item) ? this.whyStuck() : null;
      if (obstacle?.kind === "sign_in") this.wall ??= obstacle;
      if (control.kind === "unknown") this.guessesMade += 1;
      await this.clickTwiceAtMost(control);
      return true;
    }
    const patience = PATIENCE.confirmation(this.clicks.at(-1)?.at ?? shopper.browser.loads.current()?.startedAt ?? 0);
    const { view, found } = await watch(shopper.browser, patience, (now) => this.formIn(now) ?? this.nextControl(now));
    this.view = view;
    this.isAtRest = true;
    return found !== null || this.nextControl(view) !== undefined;
  }

  private async meetMinimum(): Promise<View | null> {
    const cart = readCart(this.view, this.item);
    if (cart.holds !== "item" || this.raises >= MAX_RAISES) return null;
    const message =
      findMinimumMessage(this.view, this.clicks.at(-1)?.complaint ?? null) ??
      findShortfallMessage(this.view, cart.line);
    if (!message) return null;
    this.raises += 1;
    return setQuantity(this.shopper, this.view, this.item, quantityForMinimum(message, cart.line));
  }

  /** A server's error counts only when it comes twice, and a click that did nothing may have come too early. */
  private async clickTwiceAtMost(control: OnwardControl): Promise<void> {
    const { browser } = this.shopper;
    const before = this.view;
    const mayRepeat = !this.hasRepeated;
    try {
      await this.click(control);
    } catch (error) {
      const failedOnce =
        error instanceof Stopped && (error.obstacle.status ?? 0) >= 500 && browser.loads.current()?.attempts === 1;
      const wasWrongGuess = control.kind === "unknown" && error instanceof Stopped && error.obstacle.status === 404;
      if (wasWrongGuess) this.clicks.pop();
      else if (!mayRepeat || !failedOnce || !isCartPage(before)) throw error;
      this.view = await open(this.shopper, before.url);
    }
    const failedBehind = (troubleBehind(browser, this.view, this.clicks.at(-1)?.at ?? 0)?.status ?? 0) >= 500;
    const didNothing =
      control.kind !== "unknown" &&
      this.view.url === before.url &&
      !this.clicks.at(-1)?.complaint &&
      !this.nextControl(this.view);
    if (!mayRepeat || this.formIn(this.view) || !(didNothing || failedBehind)) return;
    this.hasRepeated = true;
    this.spent.delete(this.keyOf(before, control));
    this.metConditions.clear();
    await pauseBeforeSecondTry(this.shopper);
    this.view = await settle(browser, PATIENCE.page(browser.loads.current()?.startedAt ?? 0));
  }

  private async click(control: OnwardControl): Promise<void> {
    const { shopper, view: before } = this;
    const { browser } = shopper;
    const { element } = control;
    const kind = control.kind === "guest" ? "continue-as-guest" : "checkout";
    const summary = `Clicked ${labelOf(element, "the checkout button")}`;
    const known = new Set(findOnwardControls(before).map((other) => nameOf(other.element)));
    this.spent.add(this.keyOf(before, control));
    const at = await press(shopper, before, element, { kind, summary, isPictured: true });
    const click: OnwardClick = { control, before, at, complaint: null };
    this.clicks.push(click);

    const progressIn = (view: View): OnwardControl | Pick<PageForm, "element"> | undefined =>
      this.formIn(view) ??
      findOnwardControls(view).find((next) => next.kind === "guest" && !known.has(nameOf(next.element)));
    const complaintIn = (view: View): string | null =>
      browser.happenings.alerts.find((alert) => alert.at >= at)?.message ?? findComplaint(before, view)?.text ?? null;
    const hasEnded = (view: View): boolean =>
      hasLoadFailed(browser) || (complaintIn(view) !== null && !browser.happenings.awaitsCall(at, CONFIRM_LIMIT_MS));
    const watching = watch(browser, PATIENCE.confirmation(at), (view) => progressIn(view) ?? hasEnded(view));
    const arriving = watching.then(({ view }) => arrive(shopper, view));
    this.view = await expectingHandoff(shopper, { control: element, at, on: "checkout" }, arriving);

    const progress = progressIn(this.view);
    if (!progress) click.complaint = complaintIn(this.view);
    else {
      const tookMs = appearedAt(progress.element, this.view, at) - at - browser.gate.heldMsSince(at);
      this.slowestMs = Math.max(this.slowestMs ?? 0, tookMs);
    }
  }
}

/** Goes from the cart in view to the checkout form, and no further. */
export async function reachCheckout(
  shopper: Shopper,
  cart: View,
  item: WantedItem,
): Promise<{ stage: CheckoutStage; view: View }> {
  const way = new CheckoutWay(shopper, item, cart, Date.now());
  const ending = await way.follow().catch((error: unknown): Ending => {
    if (error instanceof HandedOff) return { obstacle: null, ...error.confirmation, fields: [] };
    return { obstacle: obstacleOf(error), confirm_ms: null, sign: null, fields: [] };
  });
  return { stage: { at: timestamp(), url: ending.obstacle?.url ?? way.view.url, ...ending }, view: way.view };
}
