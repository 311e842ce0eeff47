import { setTimeout as delay } from "node:timers/promises";
import type { Holding } from "@/lib/checks/routes/held";
import { callsFor, cartAfterAdd, hasFailed } from "@/lib/checks/routes/tool-cart";
import { checkoutUrlIn, fieldsOf, productIn, readToolAnswer } from "@/lib/extract/protocols/tool-output";
import { retryAfterMs } from "@/lib/extract/retry-after";
import { LIMITS } from "@/lib/net/limits";
import type { PageTool, ToolCall, ToolPurpose, ToolStep } from "@/lib/run/route-evidence";
import type { GuardedBrowser } from "../browser/guarded-browser";
import { goTo } from "../browser/hands";
import { proposeCall } from "./arguments";
import { readArrival } from "./arrival";
import { wantedOf, withListing } from "./knowledge";
import { toolsFor } from "./meaning";
import { awaitTools } from "./page-tools";
import { mayToolSend } from "./permit";
import { ToolDesk } from "./tool-desk";
import type { Knowledge } from "./values";

const REGISTER_LIMIT_MS = 3000;
const LONGEST_WAIT_MS = 20_000;

/** Shops by a page's WebMCP tools, and keeps a record of each step for the judge. */
export class ToolTrip {
  readonly steps: ToolStep[] = [];
  /** Those of the last product page. */
  tools: PageTool[] = [];
  private readonly desk: ToolDesk;
  private productUrl = "";
  /** The store asked for a longer wait than we have. */
  private isTurnedAway = false;

  constructor(
    private readonly browser: GuardedBrowser,
    private readonly lastStartAt: number,
  ) {
    this.desk = new ToolDesk(browser);
  }

  /** Stays where the tab already shows the page. */
  async open(url: string): Promise<void> {
    this.productUrl = url;
    if (this.browser.page.url() !== url) await this.load(url);
    this.tools =
      (await awaitTools(this.browser, REGISTER_LIMIT_MS, (tools) => toolsFor("add", tools).length > 0)) ?? [];
  }

  /** Asks the store's own tools for the product's ids, which are surer than any that we read from its page. */
  async lookUp(given: Knowledge): Promise<Knowledge> {
    let known = given;
    for (const purpose of ["search", "product"] as const) {
      const call = Object.keys(known.variant).length > 0 ? null : await this.call(purpose, known);
      const listed = call && productIn(readToolAnswer(call.output), known.goods.name, known.handle);
      if (listed) known = withListing(known, listed);
    }
    const cart = await this.call("read_cart", known);
    return cart ? { ...known, cart: fieldsOf(readToolAnswer(cart.output).data) } : known;
  }

  /** Adds and reads the cart back, again after a pause where it is not held. Null where no cart could be read. */
  async add(known: Knowledge): Promise<Holding | null> {
    const respelled = { ...known, isRespelled: true };
    const [usual, other] = [known, respelled].map((each) =>
      JSON.stringify(proposeCall("add", this.tools, each)?.input),
    );
    let cart: Holding | null = null;
    for (const [place, each] of (usual === other ? [known, known] : [known, respelled, known]).entries()) {
      if (place > 0 && each === known) await this.pause();
      const call = each === respelled && this.hasHung() ? undefined : await this.call("add", each);
      if (call === undefined) continue;
      if (call === null) break;
      const quantities = [1, 2, 3].slice(0, place + 1).map((times) => times * known.quantity);
      await this.readCart(known);
      cart = cartAfterAdd(this.steps, { ...wantedOf(known), quantities });
      const mayPass = cart ? cart.state === "lost" : hasFailed(call);
      if (!mayPass || call.ending === "asked" || call.stopped.length > 0) break;
    }
    return cart;
  }

  /** False where the page offers no way there that we know. */
  async checkOut(known: Knowledge): Promise<boolean> {
    for (const isSecondTry of [false, true]) {
      if (isSecondTry) await this.pause();
      if (proposeCall("checkout", this.tools, known)) await this.returnFor("checkout");
      const loadsBefore = this.browser.loads.all.length;
      const call = await this.call("checkout", known);
      const arrival = (await readArrival(this.browser, call?.stopped ?? [], loadsBefore)) ?? (await this.follow(call));
      if (arrival) this.steps.push(arrival);
      if (!call && !arrival) return isSecondTry;
      const mayPass = arrival ? arrival.found === "error" : call?.ending !== "asked" && call?.stopped.length === 0;
      if (!mayPass) break;
    }
    return true;
  }

  private async readCart(known: Knowledge): Promise<void> {
    const call = await this.call("read_cart", known);
    if (!call || !hasFailed(call)) return;
    await this.pause();
    await this.call("read_cart", known);
  }

  /** Goes to the address that a tool gave for the checkout, or else that the cart named. */
  private async follow(call: ToolCall | null): ReturnType<typeof readArrival> {
    const source = call ?? callsFor("read_cart", this.steps).at(-1);
    const address = source && checkoutUrlIn(readToolAnswer(source.output), call !== null);
    const url = address && URL.parse(address, this.productUrl)?.href;
    if (!url || !mayToolSend("checkout", { url, method: "GET" })) return null;
    const loadsBefore = this.browser.loads.all.length;
    await this.load(url);
    return readArrival(this.browser, this.desk.takeStopped(), loadsBefore);
  }

  /** Null where the product's page has no tool for it that we could fill in, or where we may call no more. */
  private async call(purpose: ToolPurpose, known: Knowledge): Promise<ToolCall | null> {
    if (this.isTurnedAway || Date.now() > this.lastStartAt || !proposeCall(purpose, this.tools, known)) return null;
    // The tool is chosen again from the page as it now is, which may have put another behind the same name.
    const plan = proposeCall(purpose, await this.returnFor(purpose), known);
    if (!plan) return null;
    const since = Date.now();
    const call = await this.desk.call(plan);
    this.steps.push(call);
    await this.heedRetryAfter(since);
    return call;
  }

  /** The tools at hand, back on the product's page where this one has none for the purpose. */
  private async returnFor(purpose: ToolPurpose): Promise<PageTool[]> {
    const offers = (tools: PageTool[]): boolean => toolsFor(purpose, tools).length > 0;
    const isThere = this.browser.page.url() === this.productUrl;
    const here = isThere || purpose !== "add" ? await awaitTools(this.browser, 0, offers) : null;
    if (here && offers(here)) return here;
    if (!isThere) await this.load(this.productUrl);
    return (await awaitTools(this.browser, REGISTER_LIMIT_MS, offers)) ?? [];
  }

  private async heedRetryAfter(since: number): Promise<void> {
    const busy = this.browser.happenings.calls.find(({ at, status }) => at >= since && status === 429);
    if (!busy || !this.browser.access.grant.inScope(busy.url)) return;
    const ms = retryAfterMs(busy.headers, busy.at) ?? LIMITS.secondTryPauseMs;
    if (ms > LONGEST_WAIT_MS) this.isTurnedAway = true;
    else await this.pause(ms);
  }

  private hasHung(): boolean {
    return callsFor("add", this.steps).at(-1)?.ending === "hung";
  }

  private async load(url: string): Promise<void> {
    await goTo(this.browser, url);
    await this.browser.loads.untilSettled();
  }

  private pause(ms = LIMITS.secondTryPauseMs): Promise<void> {
    return delay(ms, undefined, { signal: this.browser.access.signal });
  }
}
