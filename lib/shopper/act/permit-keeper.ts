import type { PermitLevel } from "@/lib/run/attempt";
import { settle } from "../browser/eyes";
import type { GuardedBrowser } from "../browser/guarded-browser";
import { holdSockets } from "../browser/hands";
import type { OutgoingRequest, RequestRule } from "../browser/navigation-gate";
import type { PageLoad } from "../browser/page-loads";
import { choosesDelivery, mayLeaveCart } from "../permits/cart-writes";
import type { Circumstances } from "../permits/circumstances";
import { isRead, writeKey } from "../permits/request-words";
import { type Allowance, MIGHT_ORDER, objectionTo } from "../permits/requests";
import { looksUp, topicOf } from "../permits/topics";
import type { View } from "../view/view";
import { PATIENCE } from "./patience";
import { hasNoCheckoutPage } from "./scout";

const NO_CHECKOUT_PAGE =
  "The checkout's address only leads back to the cart, so this may be the whole purchase, and we did not send it.";

interface Term extends Allowance, Circumstances {
  /** A further rule, for this action alone. */
  narrowing?: RequestRule;
  since: number;
  load: PageLoad | null;
  /** We have let a page's request through. That page's scripts may run before the browser reports its answer. */
  hasSentForPage?: boolean;
}

/** Holds every request against the permit in force, from the first page on. A permit lasts until the next one. */
export class PermitKeeper {
  private term: Term = {
    level: "read-only",
    isBeforeCart: true,
    isBrowsing: true,
    mayOpenCart: true,
    hasAdded: false,
    since: 0,
    load: null,
  };
  /** Writes that a guess began. A page may send one again later, under a wider permit. */
  private readonly stopped = new Set<string>();
  /** Writes that pages sent by themselves while the cart was empty, and so are no order. */
  private readonly habits = new Set<string>();
  private areSocketsHeld = false;
  private exception: ((request: OutgoingRequest) => boolean) | null = null;

  constructor(private readonly browser: GuardedBrowser) {
    this.takeCharge();
  }

  /** Makes the gate ask this keeper, also after it has asked another. */
  takeCharge(): void {
    this.browser.gate.forbid((request) => this.objectionTo(request) ?? this.objectionByScouting(request));
  }

  private get answeredLoad(): PageLoad | null {
    return this.browser.loads.all.findLast(({ status }) => status !== null) ?? null;
  }

  private get hasLeftPage(): boolean {
    return this.answeredLoad !== this.term.load;
  }

  /** Undefined for a request that is no purchase's: a habit, a bot check's, or another site's that names no cart. */
  private cartPagesFor(request: OutgoingRequest): Allowance["cartPages"] {
    const { term, answeredLoad, browser } = this;
    const pages = this.hasLeftPage || term.hasSentForPage ? term.cartPagesBeyond : term.cartPages;
    if (!pages || isRead(request) || (answeredLoad?.status ?? 200) >= 400) return undefined;
    const isApart = this.habits.has(writeKey(request)) || !browser.access.grant.inScope(request.url);
    return isApart && topicOf(request) !== "purchase" ? undefined : pages;
  }

  private objectionTo(request: OutgoingRequest): string | null {
    const { term, hasLeftPage } = this;
    // The scope decides on another site's pages, and knows a handoff by them.
    const isForeignPage = request.type === "Document" && !this.browser.access.grant.inScope(request.url);
    if (isForeignPage || this.exception?.(request)) return null;
    const narrowed = term.narrowing?.(request);
    if (narrowed) return narrowed;
    if (!isRead(request) && this.stopped.has(writeKey(request))) return MIGHT_ORDER;
    const level = term.isBrowsing && hasLeftPage ? "write" : term.level;
    // A page that sends a form by itself does so at nobody's press. Only a bot check, which is no 200, has reason to.
    const isUnasked = hasLeftPage && term.hasAdded && request.type === "Document" && this.answeredLoad?.status === 200;
    const cartPages = this.cartPagesFor(request);
    // The page that an add leads to may be the filled cart's.
    const isBeforeCart = term.isBeforeCart && !(cartPages && hasLeftPage && !looksUp(request));
    const objection = objectionTo({ ...term, isBeforeCart, cartPages, level: isUnasked ? "sealed" : level }, request);
    const isHabit = term.isBrowsing && term.isBeforeCart && !term.hasAdded && request.type !== "Document";
    if (!objection && request.type === "Document") term.hasSentForPage = true;
    if (!objection && isHabit && !isRead(request)) this.habits.add(writeKey(request));
    if (objection && !term.isBrowsing && level !== "write") this.stopped.add(writeKey(request));
    return objection;
  }

  /** Where the checkout has no page even for a filled cart, nothing may be left to ask before the order. */
  private async objectionByScouting(request: OutgoingRequest): Promise<string | null> {
    const { term, browser } = this;
    const pages = term.isFromCart && !this.hasLeftPage && term.cartPages;
    if (!pages || this.exception || !mayLeaveCart(request, pages, term.level === "write")) return null;
    if (!browser.access.grant.inScope(request.url) || this.habits.has(writeKey(request))) return null;
    if (term.isCartChoice && choosesDelivery(request)) return null;
    const began = Date.now();
    const isLastStep = await hasNoCheckoutPage(browser, request);
    // The gate itself counts how long it holds a page's request.
    if (request.type !== "Document") browser.gate.noteHold(Date.now() - began);
    const isPermitOver = this.term !== term || browser.isLocked;
    const objection = isLastStep ? NO_CHECKOUT_PAGE : isPermitOver ? MIGHT_ORDER : null;
    if (objection && request.type === "Document") term.hasSentForPage = false;
    return objection;
  }

  /** Puts a permit in force, just before its action. */
  async enforce(view: View, level: PermitLevel, circumstances: Circumstances & Pick<Term, "narrowing">): Promise<void> {
    const { isBrowsing } = circumstances;
    const { browser, term } = this;
    // What a guess has set going must run its course under the guess's permit.
    const isWidening = level === "write" && term.level !== "write" && !term.isBrowsing;
    if (isWidening) await settle(browser, PATIENCE.deferred(term.since));
    const holdsSockets = level !== "write" && !isBrowsing;
    if (holdsSockets || this.areSocketsHeld)
      await holdSockets(
        browser,
        view.activities.map(({ document }) => document),
        holdsSockets,
      );
    this.areSocketsHeld = holdsSockets;
    if (this.hasLeftPage) this.stopped.clear();
    // Until another page has come, the one that we leave keeps a narrower permit.
    const kept = isBrowsing && term.level === "sealed" && !this.hasLeftPage ? "sealed" : level;
    this.term = { ...circumstances, level: kept, since: Date.now(), load: this.answeredLoad };
  }

  /** Lets through, while `work` runs, what the owner has asked for: their store's password, or their test order. */
  async except<Result>(allows: (request: OutgoingRequest) => boolean, work: () => Promise<Result>): Promise<Result> {
    this.exception = allows;
    try {
      return await work();
    } finally {
      this.exception = null;
    }
  }
}
