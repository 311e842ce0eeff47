import { judgeAdd } from "@/lib/checks/judge/add";
import { cartChangeIn, isAddPress, mayHaveBought } from "@/lib/checks/judge/cart-change";
import { messageOf } from "@/lib/checks/judge/messages";
import { isWall, restraintIn } from "@/lib/checks/judge/obstacles";
import { hasFaltered, isRefusal, ownFailureIn, wasAccepted } from "@/lib/checks/judge/requests";
import type { Attempt } from "@/lib/run/attempt";
import type { Outcome, Plan, Scene } from "../action";
import { findAddControls, isAvailable } from "../read/add-controls";
import { findCartControls, readCartCount } from "../read/cart-controls";
import { findOpenQuestion } from "../read/follow-up";
import { findModal } from "../read/layers";
import { findNoticeOnOffer } from "../read/offer";
import type { WantedItem } from "../read/wanted-item";
import { nameOf, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { follow, type Lead } from "./leads";
import { whyNothingToPress } from "./nothing-to-press";
import { openCart } from "./open-cart";
import { OptionPlan } from "./option-plan";
import { type IsOpen, type PreparedAdd, prepareAdd } from "./prepare-add";
import { askModel, giveUp, pauseAfter } from "./press";
import { pressAdd } from "./press-add";
import { awaitReadiness } from "./readiness";

export interface Purchase {
  item: WantedItem;
  /** How to get back to its page. */
  lead: Lead;
  maxClicks: number;
  isOpen: IsOpen;
  /** Which options to choose, where not any will do. */
  options?: OptionPlan;
  /** The cart is known to hold something, whatever its badge says. */
  readsCartFirst?: boolean;
}

/** The press only brought up a dialog, which holds the control that adds. */
function opensAddDialog({ attempt, before, view }: Outcome, item: WantedItem): boolean {
  const modal = attempt.sign || findModal(before) ? null : findModal(view);
  return modal !== null && findAddControls(view, item).some(({ element, isSure }) => isSure && modal.contains(element));
}

/** Puts a product in the cart. It clicks again only when the cart is known to be without it, or nothing was sent. */
class Adding {
  private readonly start: number;
  private readonly options: OptionPlan;
  /** How often each control was pressed, by its name. */
  private readonly pressed = new Map<string, number>();
  /** The names of those that are not worth another press. */
  private readonly spent = new Set<string>();
  private readonly doubts: string[] = [];
  private isPatient = false;
  private clicks = 0;
  private pauseMs: number | undefined;
  /** The last press, where it seemed to do nothing. It may yet turn out to have added. */
  private inertPress: Attempt | null = null;

  constructor(
    private readonly scene: Scene,
    private readonly purchase: Purchase,
  ) {
    this.start = scene.attempts.length;
    this.options = purchase.options ?? new OptionPlan();
  }

  private get attempts(): Attempt[] {
    return this.scene.attempts.slice(this.start);
  }

  *run(): Plan {
    const { scene, purchase } = this;
    const { item } = purchase;
    if (purchase.readsCartFirst || readCartCount(scene.view)?.count) {
      yield* awaitReadiness(scene, item, false);
      yield* openCart(scene, item, true, "any");
      yield* this.goBack();
    }
    let hasReloaded = false;
    for (;;) {
      yield* awaitReadiness(scene, item, this.isPatient);
      if (this.inertPress?.has_acted) return yield* openCart(scene, item, true);
      const prepared = yield* prepareAdd(scene, item, this.options, purchase.isOpen);
      const unmet = this.options.whyUnmet(prepared.choices);
      if (unmet || scene.attempts.at(-1)?.after.wall)
        return void (yield giveUp(scene, { doubts: unmet ? [unmet] : [] }));
      const ranked = prepared.controls.find(({ element }) => !this.spent.has(nameOf(element)))?.element;
      const advised = ranked ? null : yield* this.advice();
      const control = ranked ?? advised;
      if (!control && !hasReloaded && this.hasPageFaltered()) {
        hasReloaded = true;
        yield* this.goBack(true);
        continue;
      }
      if (!control) return yield* this.giveUp(prepared);
      if (!(yield* this.tryControl(control, prepared, advised !== null))) return;
    }
  }

  /** One of the page's own scripts or calls failed, and may have been what it lacks. */
  private hasPageFaltered(): boolean {
    const load = this.scene.attempts.findLast(({ action, purpose }) => action === "open" || purpose === "follow");
    return load !== undefined && hasFaltered(load);
  }

  private *goBack(pauses = false): Plan {
    const last = this.scene.attempts.findLast(({ requests }) => requests.length > 0);
    yield* follow(this.scene, this.purchase.lead, null, { pauseMs: pauses && last ? pauseAfter(last) : undefined });
  }

  private *advice(): Plan<PageElement | null> {
    const { scene, purchase, pressed } = this;
    if (this.clicks >= purchase.maxClicks || findNoticeOnOffer(scene.view, purchase.item, scene.isOnTheWay))
      return null;
    const candidates = visibleControls(scene.view).filter(
      (control) => control.region === "main" && !pressed.has(nameOf(control)),
    );
    return yield* askModel(`Which control puts “${purchase.item.names[0]}” in the shopping cart?`, candidates);
  }

  /** False when there is nothing more to do. */
  private *tryControl(control: PageElement, prepared: PreparedAdd, isAdvised: boolean): Plan<boolean> {
    const { scene, purchase } = this;
    const { item } = purchase;
    const more = {
      notes: { selection: prepared.selection },
      pauseMs: this.pauseMs,
      by: isAdvised ? ("model" as const) : undefined,
    };
    const outcome = yield* pressAdd(scene, item, control, more, this.isPatient);
    const { attempt, before } = outcome;
    this.pressed.set(nameOf(control), (this.pressed.get(nameOf(control)) ?? 0) + 1);
    this.clicks += 1;
    this.pauseMs = undefined;
    this.inertPress = attempt.has_acted ? null : attempt;
    if (attempt.after.wall) return false;
    // With nothing sent, a cheerful message may have been a widget's.
    const question = attempt.sign && wasAccepted(attempt) ? null : findOpenQuestion(before, scene.view);
    const hasLeft = yield* this.readCart(outcome);
    const change = cartChangeIn(this.attempts);
    const { obstacle } = judgeAdd(this.attempts, item.names) ?? {};
    if (!obstacle || change.is === "item" || isWall(obstacle))
      return obstacle?.kind === "access_denied" && this.clicks < 2;
    const failed = ownFailureIn(attempt);
    const isTurnedDown =
      !attempt.sign &&
      messageOf(
        attempt,
        wasAccepted(attempt) ? ["complaint", "sold_out"] : ["complaint", "request", "sold_out", "minimum", "sign_in"],
        item.names,
      ) !== undefined;
    const isInDoubt =
      mayHaveBought(attempt) ||
      change.is === "other" ||
      change.is === "unlike" ||
      (change.is === "unknown" &&
        hasLeft &&
        !(failed && failed.method !== "GET") &&
        !attempt.requests.some(({ is_held }) => is_held) &&
        !isTurnedDown);
    const isProvedError = /^(error_response|never_loaded|script_error)$/.test(obstacle.kind) && this.clicks > 2;
    const goesOn =
      !isInDoubt &&
      !isProvedError &&
      this.clicks < purchase.maxClicks &&
      !scene.isOutOfTime() &&
      (this.changeTactic(outcome, prepared, nameOf(control)) || opensAddDialog(outcome, item));
    if (question !== null && !goesOn)
      this.doubts.push(`The add control brought up “${question}”, which may be a question that we could not answer.`);
    if (goesOn && hasLeft) yield* this.goBack();
    if (!goesOn) yield* this.giveUp(prepared);
    return goesOn;
  }

  /** Reads the cart, unless the press plainly did nothing to it. True when that took us off the page as it was. */
  private *readCart(outcome: Outcome): Plan<boolean> {
    const { attempt, view } = outcome;
    const { scene, purchase } = this;
    const isInert = !attempt.has_acted && !attempt.sign;
    // A cart that lives in the page's memory takes an item with no trace but in its drawer.
    const mayLiveInPage =
      !readCartCount(view) && findCartControls(view).some(({ url, isSure }) => isSure && url === null);
    if (
      attempt.result !== "done" ||
      opensAddDialog(outcome, purchase.item) ||
      (isInert && ((!this.isPatient && !mayLiveInPage) || attempt.messages.length > 0 || attempt.invalid_field))
    )
      return false;
    if (scene.hasLoadFailed) yield* this.goBack();
    yield* openCart(scene, purchase.item, attempt.has_acted);
    return true;
  }

  /** What to change after a press that added nothing: each step once, in the order of what is likeliest to help. */
  private changeTactic({ attempt }: Outcome, { choices, controls }: PreparedAdd, name: string): boolean {
    const { options } = this;
    const failed = ownFailureIn(attempt);
    const isOurLimit = attempt.result !== "done" || restraintIn([attempt]) !== null;
    const wasRefused =
      attempt.messages.length > 0 || attempt.invalid_field !== undefined || (failed !== undefined && isRefusal(failed));
    const isFirstPress = this.pressed.get(name) === 1;
    this.isPatient = true;
    if (!isOurLimit) {
      if (failed || attempt.handler_error) this.pauseMs = pauseAfter(attempt);
      const mayLackOption = !options.insists && (wasRefused || choices.some(({ isAssumed }) => isAssumed));
      if (mayLackOption || (isFirstPress && attempt.control?.is_identified)) {
        options.insists ||= mayLackOption || !failed;
        return true;
      }
      if ((wasRefused || attempt.has_acted) && !attempt.handler_error && options.advance(choices)) return true;
    }
    this.spent.add(name);
    const left = controls.filter(({ element }) => !this.spent.has(nameOf(element)));
    // The likeliest control needed a write that we may not send, which says nothing for a less likely one.
    if (isOurLimit && attempt.result === "done") return left.some(({ isSure }) => isSure);
    return left.length > 0 || !controls[0]?.isSure;
  }

  private *giveUp({ controls, selection }: PreparedAdd): Plan {
    const { scene, purchase, pressed, doubts } = this;
    const { item } = purchase;
    // A guess that only seemed sure has kept the others from being tried, and proves nothing about them.
    const wasMisled =
      pressed.size > 0 && !this.attempts.some((each) => isAddPress(each) && each.control?.is_identified);
    const left = wasMisled && controls[0]?.isSure ? findAddControls(scene.view, item).filter(isAvailable) : controls;
    const untried = left.map(({ element }) => nameOf(element)).filter((name) => !pressed.has(name));
    if (pressed.size > 0) return void (yield giveUp(scene, { untried, doubts }));
    yield giveUp(scene, { untried, ...whyNothingToPress(scene, item, selection) });
  }
}

export function addToCart(scene: Scene, purchase: Purchase): Plan {
  return new Adding(scene, purchase).run();
}
