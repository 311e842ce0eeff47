import { isCartsOwnForm } from "@/lib/checks/judge/checkout-form";
import { toneOf } from "@/lib/checks/judge/messages";
import { restraintIn, wallIn } from "@/lib/checks/judge/obstacles";
import { hasFaltered, isRefusal, ownFailureIn } from "@/lib/checks/judge/requests";
import { isSamePage } from "@/lib/extract/page-address";
import { SURE_WORDS } from "@/lib/lexicon";
import type { Attempt } from "@/lib/run/attempt";
import type { Outcome, Plan, Scene, Wait } from "../action";
import { lineOf, readCart } from "../read/cart";
import { isCartPage } from "../read/cart-place";
import { isAtCheckout, readCheckout } from "../read/checkout";
import { findOnwardControls, type OnwardControl } from "../read/checkout-controls";
import { findGuesses, findUnexplained } from "../read/checkout-guesses";
import { readDeadEnd } from "../read/dead-end";
import { findOpenQuestion } from "../read/follow-up";
import type { Sign } from "../read/news";
import type { WantedItem } from "../read/wanted-item";
import { inWords, nameOf, saysOnly, visibleControls } from "../view/controls";
import type { PageElement } from "../view/element";
import { linkUrl, targetUrl } from "../view/names";
import type { View } from "../view/view";
import { CartConditions } from "./cart-conditions";
import { inspectForm } from "./inspect-form";
import { openCart } from "./open-cart";
import { askModel, giveUp, look, pauseAfter, press } from "./press";
import { ANSWERED, untilAnswered } from "./press-add";
import { waysOn } from "./ways-on";

const MAX_MOVES = 24;
const MAX_GUESSES = 5;

type Way = OnwardControl & { by?: "model" };

/** The way from a cart to the checkout form. It proposes only controls that go on, and the permit has the last word. */
class CheckoutWay {
  private readonly start: number;
  private readonly conditions: CartConditions;
  /** How often each control was pressed, by page and name. One that is not worth another try counts as twice. */
  private readonly presses = new Map<string, number>();
  private readonly failedWays = new Set<string>();
  private last: Attempt | null = null;
  private isAtRest = false;
  private guesses = 0;
  private hasReopenedCart = false;
  private hasReloaded = false;
  /** A cart that we left by one way on while it had another. */
  private forkedAt: { url: string; key: string } | null = null;
  /** What a way on brought up in its place, and we did not understand. */
  private question: string | null = null;
  /** A control that we left untried in the cart, for a link that only may say checkout and stands on every page. */
  private passedBy: PageElement | undefined;
  private hasTurnedBack = false;
  private pauseMs: number | undefined;

  constructor(
    private readonly scene: Scene,
    private readonly item: WantedItem,
  ) {
    this.start = scene.attempts.length;
    this.conditions = new CartConditions(scene, item);
  }

  *run(): Plan {
    const { scene, item } = this;
    yield look([]);
    for (let moves = 0; moves < MAX_MOVES; moves += 1) {
      if (scene.attempts.at(-1)?.after.wall) return;
      if (isCartsOwnForm(scene.attempts.slice(this.start)) && (yield* inspectForm(scene, item, this.conditions)))
        return;
      if (!(yield* this.move())) break;
    }
    const untried = this.ways(scene.view, true).filter((way) => !this.presses.has(this.keyOf(scene.view, way)));
    const { doubts, notice } = readDeadEnd(scene.view, item, this.last?.messages ?? []);
    if (this.question && lineOf(scene.view, item))
      doubts.push(`The way on brought up “${this.question}”, which may be a question that we could not answer.`);
    const wasPressed = (element: PageElement): boolean => this.presses.has(this.keyOf(scene.view, { element }));
    const unexplained = this.last ? [] : findUnexplained(scene.view, item).filter((each) => !wasPressed(each));
    const left = [...untried.map(({ element }) => element), ...unexplained, ...(this.passedBy ? [this.passedBy] : [])];
    const inDrawer = this.last ? [] : scene.attempts.flatMap(({ drawer_way_on }) => drawer_way_on ?? []).slice(-1);
    yield giveUp(scene, { doubts, notice, untried: [...left.map(nameOf), ...inDrawer] });
  }

  private keyOf(view: View, { element }: Pick<OnwardControl, "element">): string {
    return `${view.addresses.join().replace(/[?&](error|msg|notice)\w*=[^&#]*/g, "")} ${nameOf(element)}`;
  }

  private ways(view: View, withGuesses: boolean): OnwardControl[] {
    const wasInert = this.last?.has_acted === false && !this.last.sign && isSamePage(view.url, this.item.url);
    return waysOn(this.scene, view, this.item, { hasLeftCart: this.last !== null && !wasInert, withGuesses });
  }

  /** Guesses are made only once the page is at rest, and only where it has no plain way on. */
  private nextWay(view: View): OnwardControl | undefined {
    const isOpen = (way: OnwardControl): boolean =>
      (this.presses.get(this.keyOf(view, way)) ?? 0) < 2 &&
      (way.kind !== "unknown" || this.scene.isOnTheWay(linkUrl(way.element) ?? view.url));
    return this.ways(view, this.isAtRest && this.guesses < MAX_GUESSES).find(isOpen);
  }

  /** False when there is nothing left to do. */
  private *move(): Plan<boolean> {
    const { scene, item, last } = this;
    if (scene.hasLoadFailed) return false;
    const way = this.nextWay(scene.view);
    const messages = last?.messages.filter((message) => toneOf(message) !== "cheer") ?? [];
    const isStuck =
      !way ||
      way.kind === "unknown" ||
      messages.length > 0 ||
      last?.invalid_field !== undefined ||
      this.presses.has(this.keyOf(scene.view, way));
    if (yield* this.conditions.meetOne(isStuck, messages)) {
      for (const [key, count] of this.presses)
        if (key.startsWith(scene.view.url) && this.guesses === 0) this.presses.set(key, Math.min(count, 1));
      return true;
    }
    if (way) return yield* this.take(way);
    if (!last && !this.hasReopenedCart && !(readCart(scene.view, item) && isCartPage(scene.view))) {
      this.hasReopenedCart = true;
      yield* openCart(scene, item, false);
      return true;
    }
    if (!this.isAtRest) {
      this.isAtRest = true;
      yield look([
        {
          patience: "confirmation",
          fromLoad: true,
          until: (view) =>
            isAtCheckout(view, item) ||
            this.ways(view, false).some((each) => !this.presses.has(this.keyOf(view, each))),
        },
      ]);
      return true;
    }
    const load = scene.attempts.findLast(({ requests }) => requests.some(({ kind }) => kind === "page"));
    if (load && hasFaltered(load) && !this.hasReloaded) {
      this.hasReloaded = true;
      yield {
        kind: "open",
        url: scene.view.url,
        purpose: "open",
        summary: "",
        pauseMs: pauseAfter(load),
        waits: [{ patience: "confirmation", until: (view) => isAtCheckout(view, item) }],
      };
      return true;
    }
    if (this.forkedAt && !this.hasTurnedBack && this.forkedAt.url !== scene.view.url) {
      this.hasTurnedBack = true;
      this.presses.set(this.forkedAt.key, 2);
      yield* this.returnTo(this.forkedAt.url);
      return true;
    }
    const candidates = visibleControls(scene.view).filter(
      (element) => !this.presses.has(this.keyOf(scene.view, { element })),
    );
    const element = yield* askModel(
      "Which control leads on to the checkout, as a guest and without placing an order?",
      candidates,
    );
    return element !== null && (yield* this.take({ element, kind: "unknown", isDisabled: false, by: "model" }));
  }

  private *returnTo(url: string): Plan {
    yield {
      kind: "open",
      url,
      purpose: "open",
      summary: "",
      waits: [{ patience: "page", until: (now) => this.nextWay(now) }],
    };
  }

  private *press({ element, kind, by }: Way): Plan<Outcome> {
    const { scene, item, pauseMs } = this;
    const before = scene.view;
    const known = new Set(findOnwardControls(before).map((other) => nameOf(other.element)));
    const signIn = (view: View): Sign | null => {
      if (isAtCheckout(view, item) && !isAtCheckout(before, item))
        return { words: "the checkout form was shown", element: readCheckout(view, item).entry };
      const guest = findOnwardControls(view).find((next) => next.kind === "guest" && !known.has(nameOf(next.element)));
      return guest ? { words: "a guest choice was shown", element: guest.element } : null;
    };
    const isAnswered: Wait = {
      ...ANSWERED,
      until: (view, traffic) => traffic.hasSign || ANSWERED.until?.(view, traffic),
    };
    this.pauseMs = undefined;
    return yield* press(scene, element, {
      purpose: kind === "guest" ? "continue-as-guest" : "checkout",
      summary: `Clicked ${inWords(element, "the checkout button")}`,
      by,
      pauseMs,
      isPictured: true,
      signIn,
      waits: [untilAnswered(before, item), isAnswered],
    });
  }

  /** An error, or a press that did nothing, counts only when it comes twice. */
  private *take(way: Way): Plan<boolean> {
    const { scene, item } = this;
    const from = scene.view;
    const key = this.keyOf(from, way);
    const isOther = ({ element }: OnwardControl): boolean =>
      element.region === "main" &&
      nameOf(element) !== nameOf(way.element) &&
      (targetUrl(element) === null || targetUrl(element) !== targetUrl(way.element));
    const isSure = ({ element }: OnwardControl): boolean => saysOnly(element, SURE_WORDS.checkout);
    if (!this.last && isCartPage(from) && !isSure(way) && this.ways(from, false).some(isOther))
      this.forkedAt = { url: from.url, key };
    const mayMislead =
      !this.last && linkUrl(way.element) !== null && item.pageLinks.includes(linkUrl(way.element) ?? "");
    if (mayMislead && !isSure(way)) this.passedBy ??= findGuesses(from, item).find(isOther)?.element;
    const { attempt, view } = yield* this.press(way);
    const isGuess = !attempt.control?.is_identified;
    const question = isGuess || attempt.sign || view.url !== from.url ? null : findOpenQuestion(from, view);
    if (question) this.question ??= question;
    const failed = ownFailureIn(attempt);
    const isProved = failed !== undefined && (failed.tries > 1 || failed.failure?.kind === "robots_closed");
    // A first error earns a second try, whatever became of earlier presses.
    const earlier = failed && !isRefusal(failed) && !this.failedWays.has(key) ? 0 : (this.presses.get(key) ?? 0);
    if (failed) this.failedWays.add(key);
    const count = isGuess || restraintIn([attempt]) || attempt.result !== "done" || isProved ? 2 : earlier + 1;
    this.presses.set(key, count);
    this.guesses += Number(isGuess);
    if (attempt.result === "done" && !isGuess) this.last = attempt;
    if (wallIn(attempt) && !isGuess) return false;
    const isThere = isCartsOwnForm(scene.attempts.slice(this.start));
    if (view.url !== from.url && !isGuess) this.isAtRest = false;
    if (!isThere && count < 2 && (failed || view.url === from.url) && !(failed && isRefusal(failed)))
      this.pauseMs = pauseAfter(attempt);
    // A press that did nothing at all may have come before the page could hear it.
    if (count < 2 && !attempt.has_acted && !attempt.sign) yield look([{ patience: "scripts", fromLoad: true }]);
    const leadsOn =
      isThere ||
      lineOf(view, item) !== null ||
      this.ways(view, false).length > 0 ||
      readCheckout(view, item).is === "unknown";
    // A link that was only a guess says nothing against the store, so we go back and forget it.
    const showsError =
      scene.hasLoadFailed || (failed !== undefined && !isRefusal(failed) && !leadsOn && view.url !== from.url);
    // A button may stay disabled after its request has failed, and is then tried again on a fresh page.
    const isWayGone = failed !== undefined && !isThere && count < 2 && !this.nextWay(view);
    const isJammed = isWayGone && isCartPage(from);
    const goesBack = showsError
      ? isGuess || count < 2
      : isJammed || (isGuess && view.url !== from.url && (!leadsOn || Boolean(attempt.after.wall)));
    if (goesBack && (isGuess || isCartPage(from) || failed?.method !== "GET")) {
      yield* this.returnTo(from.url);
    } else if (goesBack && failed) {
      yield {
        kind: "open",
        url: failed.kind === "page" ? failed.url : view.url,
        purpose: "open",
        summary: "",
        pauseMs: this.pauseMs,
        waits: [{ patience: "page", until: (now) => isAtCheckout(now, item) }],
      };
    } else if (isWayGone && view.url === from.url) {
      // A drawer may close when its request fails.
      yield* openCart(scene, item, false);
    }
    return true;
  }
}

/** Goes from the cart in view to the checkout form, and no further. */
export function reachCheckout(scene: Scene, item: WantedItem): Plan {
  return new CheckoutWay(scene, item).run();
}
