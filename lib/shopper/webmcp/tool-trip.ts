import type { Holding, Wanted } from "@/lib/checks/routes/held";
import { callsFor, cartAfterAdd, hasFailed } from "@/lib/checks/routes/tool-cart";
import { isSamePage } from "@/lib/extract/page-address";
import { checkoutUrlIn, fieldsOf, productIn, readToolAnswer } from "@/lib/extract/protocols/tool-output";
import { withoutQuery } from "@/lib/extract/url";
import { LIMITS } from "@/lib/net/limits";
import type { LiveCart } from "@/lib/run/live-task";
import type { Arrival, PageTool, ToolCall, ToolPurpose, ToolStep, WebMcpTrial } from "@/lib/run/route-evidence";
import { pause } from "../act/patience";
import { look } from "../browser/eyes";
import type { GuardedBrowser } from "../browser/guarded-browser";
import { goTo } from "../browser/hands";
import { emptyWalkLog, Journal } from "../journal";
import { pursue } from "../loop";
import { ordersByAddress } from "../permits/ordering";
import { openPageAt } from "../propose/open-page";
import { productOn } from "../read/product-page";
import type { WantedItem } from "../read/wanted-item";
import { Shopper } from "../shopper";
import { proposeCall } from "./arguments";
import { wantedOf, withListing } from "./knowledge";
import { toolsFor } from "./meaning";
import { findCartUrl, goOnByPage, linesOf, readArrival, readCartPage } from "./page-readings";
import { awaitTools } from "./page-tools";
import { ToolDesk } from "./tool-desk";
import type { Knowledge } from "./values";

const REGISTER_LIMIT_MS = 3000;

/** Shops by a page's WebMCP tools, with the shopper's own permits and readers, and keeps each step for the judge. */
export class ToolTrip {
  readonly steps: ToolStep[] = [];
  /** Those of the last product page. */
  tools: PageTool[] = [];
  /** The last reading of the store's own cart page. */
  cartPage: LiveCart | null = null;
  private readonly shopper: Shopper;
  private readonly desk: ToolDesk;
  /** The latest first. */
  private readonly items: WantedItem[] = [];
  private cartUrl: string | null | undefined;
  private unreadAdd: ToolCall | null = null;

  constructor(browser: GuardedBrowser, lastStartAt: number) {
    this.shopper = new Shopper(browser, new Journal(browser, emptyWalkLog()), lastStartAt);
    this.desk = new ToolDesk(this.shopper);
  }

  get orderSeen(): WebMcpTrial["order_seen"] {
    const seen = this.shopper.attempts.find(({ order_seen }) => order_seen);
    return seen?.order_seen ? { url: seen.after.url, quote: seen.order_seen } : null;
  }

  /** Stays where the tab already shows the page. */
  async open(url: string): Promise<void> {
    const { shopper } = this;
    if (isSamePage(shopper.browser.page.url(), url)) shopper.view = await look(shopper.browser);
    else await pursue(shopper, "find", openPageAt(shopper, url));
    shopper.item = productOn(shopper.view)?.item ?? null;
    this.tools = [];
    if (!shopper.item) return;
    this.items.unshift(shopper.item);
    this.cartUrl = await findCartUrl(shopper, shopper.item);
    this.tools = await this.toolsFor("add", REGISTER_LIMIT_MS);
  }

  /** Asks the store's own tools for the product's ids, which are surer than any that we read from its page. */
  async lookUp(given: Knowledge): Promise<Knowledge> {
    let known = given;
    // Shopify's page and tools have the same ids.
    const isKnown = given.isShopify && given.goods.variant_id !== null;
    for (const purpose of isKnown ? [] : (["search", "product"] as const)) {
      const call = Object.keys(known.variant).length > 0 ? null : await this.call(purpose, known);
      const listed = call && productIn(readToolAnswer(call.output), known.goods.name, known.handle);
      if (listed) known = withListing(known, listed);
    }
    const cart = await this.call("read_cart", known);
    return cart ? { ...known, cart: fieldsOf(readToolAnswer(cart.output).data) } : known;
  }

  /** Adds and reads the cart back, again after a pause where it is not held. Null where no cart could be read. */
  async add(known: Knowledge, besides: readonly Wanted[] = []): Promise<Holding | null> {
    const respelled = { ...known, isRespelled: true };
    const [usual, other] = [known, respelled].map((each) =>
      JSON.stringify(proposeCall("add", this.tools, each)?.input),
    );
    const from = this.steps.length;
    const holding = (): Holding | null => cartAfterAdd(this.steps.slice(from), { ...wantedOf(known), besides });
    let cart: Holding | null = null;
    for (const [place, each] of (usual === other ? [known, known] : [known, respelled, known]).entries()) {
      if (each === respelled && callsFor("add", this.steps).at(-1)?.ending === "hung") continue;
      if (place > 0 && each === known) await this.pause();
      const call = await this.call("add", each);
      if (!call) break;
      this.unreadAdd = call;
      await this.readByTool(known);
      // The cart's page can wait for the checkout's tool, which saves coming back to this one.
      const mayWait = call.requests.length > 0 && proposeCall("checkout", this.tools, known) !== null;
      if (!mayWait || holding()?.state !== "held") await this.readByPage(known);
      cart = holding();
      const mayPass = cart ? cart.state === "lost" : hasFailed(call);
      if (!mayPass || call.ending === "asked" || call.stopped.length > 0) break;
    }
    return cart;
  }

  /** False where the page offers no way there that we know. */
  async checkOut(known: Knowledge): Promise<boolean> {
    const { shopper } = this;
    for (const isSecondTry of [false, true]) {
      if (isSecondTry) await this.pause();
      await this.planFor("checkout", known);
      const loadsBefore = shopper.browser.loads.all.length;
      const call = await this.call("checkout", known);
      const hasLeft = shopper.browser.loads.all.length > loadsBefore || call?.stopped.length;
      const arrival =
        (hasLeft ? null : await this.follow(call)) ?? (call && (await readArrival(shopper, call.stopped, loadsBefore)));
      if (arrival) this.steps.push(arrival);
      if (!call && !arrival) return isSecondTry || this.goOnByPage();
      const mayPass = arrival ? arrival.found === "error" : call?.ending !== "asked" && call?.stopped.length === 0;
      if (!mayPass) break;
    }
    return true;
  }

  private async goOnByPage(): Promise<boolean> {
    const arrival = this.cartPage && !this.desk.isTurnedAway ? await goOnByPage(this.shopper) : null;
    if (arrival) this.steps.push(arrival);
    return arrival !== null;
  }

  private async readByTool(known: Knowledge): Promise<void> {
    const call = await this.call("read_cart", known);
    if (!call || !hasFailed(call)) return;
    await this.pause();
    await this.call("read_cart", known);
  }

  /** Reads the store's own cart page, unless that was done since the last add. */
  async readByPage({ goods }: Knowledge): Promise<void> {
    const { shopper, cartUrl, unreadAdd } = this;
    this.unreadAdd = null;
    if (!unreadAdd || cartUrl === null || shopper.isOver || this.desk.isTurnedAway) return;
    // An add that sent nothing may have filled a cart that lives in the page, which a load would wipe.
    this.cartPage = await readCartPage(
      shopper,
      this.items,
      unreadAdd.requests.length > 0 ? cartUrl : undefined,
      goods.currency,
    );
    this.desk.takeStopped();
    this.steps.push({
      kind: "cart_page",
      url: withoutQuery(shopper.view.url),
      lines: this.cartPage && linesOf(this.cartPage),
    });
  }

  /** Goes to the address that a tool gave for the checkout, or else that the cart named. */
  private async follow(call: ToolCall | null): Promise<Arrival | null> {
    const { shopper } = this;
    const source = call ?? callsFor("read_cart", this.steps).at(-1);
    const address = source && checkoutUrlIn(readToolAnswer(source.output), call !== null);
    const url = address && URL.parse(address, shopper.view.url)?.href;
    if (!url || shopper.isOver || ordersByAddress({ url, method: "GET", body: "" }) !== "no") return null;
    const loadsBefore = shopper.browser.loads.all.length;
    await this.desk.permit("checkout");
    await goTo(shopper.browser, url);
    await shopper.browser.loads.untilSettled();
    return readArrival(shopper, this.desk.takeStopped(), loadsBefore);
  }

  /** Null where the product's page has no tool for it that we could fill in, or where we may call no more. */
  private async call(purpose: ToolPurpose, known: Knowledge): Promise<ToolCall | null> {
    const plan = await this.planFor(purpose, known);
    const call = plan && (await this.desk.call(plan));
    if (call) this.steps.push(call);
    return call;
  }

  /** From the page as it now is, which may have put another tool behind a name; else from the product's page. */
  private async planFor(purpose: ToolPurpose, known: Knowledge): Promise<ReturnType<typeof proposeCall>> {
    const { shopper } = this;
    const { item, browser } = shopper;
    if (!item || shopper.isOver || this.desk.isTurnedAway || shopper.isOutOfTime()) return null;
    const isOnItsPage = isSamePage(browser.page.url(), item.url);
    // A tool that adds may add its own page's product.
    const here = isOnItsPage || purpose !== "add" ? proposeCall(purpose, await this.toolsFor(purpose, 0), known) : null;
    if (here || !proposeCall(purpose, this.tools, known)) return here;
    if (!isOnItsPage) await pursue(shopper, "find", openPageAt(shopper, item.url));
    return proposeCall(purpose, await this.toolsFor(purpose, REGISTER_LIMIT_MS), known);
  }

  private async toolsFor(purpose: ToolPurpose, limitMs: number): Promise<PageTool[]> {
    return (await awaitTools(this.shopper.browser, limitMs, (tools) => toolsFor(purpose, tools).length > 0)) ?? [];
  }

  private pause(): Promise<void> {
    return pause(this.shopper.browser, LIMITS.secondTryPauseMs);
  }
}
