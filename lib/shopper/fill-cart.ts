import { mayHaveBought } from "@/lib/checks/judge/cart-change";
import { MAX_PRODUCTS } from "@/lib/checks/judge/find";
import { isWall } from "@/lib/checks/judge/obstacles";
import { trialsIn } from "@/lib/checks/judge/products";
import { isZero } from "@/lib/extract/amount";
import { isSoldOut } from "@/lib/extract/availability";
import { isHomeUrl, isSamePage } from "@/lib/extract/page-address";
import type { ProductRecord } from "@/lib/run/attempt";
import type { Variant } from "@/lib/run/journey-choice";
import type { Sight } from "./journal";
import { pursue } from "./loop";
import { addToCart } from "./propose/add";
import { follow } from "./propose/leads";
import { OptionPlan } from "./propose/option-plan";
import { inspectAdd } from "./propose/prepare-add";
import { giveUp, look, only } from "./propose/press";
import { awaitWholeProduct } from "./propose/readiness";
import { type FoundProduct, ProductSearch } from "./propose/search";
import { WantedOptions } from "./propose/wanted-options";
import { readPurchasePolicy } from "./purchase-policy";
import { findOtherSeller } from "./read/offer";
import type { Shopper } from "./shopper";
import { excerpt } from "./view/controls";
import type { View } from "./view/view";
import { findOptionGroups } from "./widgets/option-groups";

export interface Errand {
  homeUrl: string;
  /** The address that the user gave. Where it is a product's, that product is the test. */
  askedUrl: string;
  variant?: Variant;
  /** Called with the tab on a product's page, before anything there is touched. `visit` is its place in the log. */
  read(page: { view: View; visit: number }): Promise<void>;
}

interface Candidate extends FoundProduct {
  hops: number | null;
  isNamed: boolean;
}

const MAX_PASSED_OVER = 8;
const SLOW_TRY_MS = 25_000;
/** The first product gets every tactic; later ones only show whether the trouble was that product's. */
const MAX_CLICKS = { first: 6, later: 2 };
const ONLY_FREE = "The product is priced at zero, and we never take one of those.";

/** Tries products until one is in the cart, or until five have failed. */
export class CartFiller {
  /** How each product's page looked when its add failed, by its visit. */
  readonly failures = new Map<number, Sight>();
  private readonly search: ProductSearch;
  private tried = 0;

  constructor(
    private readonly shopper: Shopper,
    private readonly errand: Errand,
  ) {
    this.search = new ProductSearch(shopper, errand.homeUrl, errand.askedUrl);
  }

  async fill(): Promise<void> {
    const passedOver: Candidate[] = [];
    for (let candidate = await this.first(); candidate; candidate = await this.next()) {
      const why = candidate.isNamed ? null : this.whyPassOver(candidate);
      if (why) {
        passedOver.push(candidate);
        await this.note(candidate, why);
      } else if (!(await this.buy(candidate)) || candidate.isNamed || this.tried >= MAX_PRODUCTS) return;
      if (passedOver.length >= MAX_PASSED_OVER) break;
    }
    // With no better product, one that seems not to be for sale is tried all the same.
    const lastResort = this.tried === 0 && (passedOver.find((candidate) => !isFree(candidate)) ?? passedOver[0]);
    if (lastResort && (await this.returnTo(lastResort))) await this.buy(lastResort);
  }

  private async next(): Promise<Candidate | null> {
    const { shopper } = this;
    if (this.tried > 0 && shopper.isOutOfTime(SLOW_TRY_MS)) {
      await pursue(shopper, "find", only(giveUp(shopper, { untried: ["other products"] })));
      return null;
    }
    shopper.journal.begin("find");
    shopper.item = null;
    const found = await pursue(shopper, "find", this.search.next(true));
    return found && { ...found, hops: found.lead.hops, isNamed: false };
  }

  /** The search from the home page shows that products can be found. A named product is then the only one tried. */
  private async first(): Promise<Candidate | null> {
    const { shopper, errand } = this;
    const found = await this.next();
    const namesNothing = isHomeUrl(errand.askedUrl) || errand.askedUrl === errand.homeUrl;
    if (namesNothing || (!found && shopper.attempts.some(({ after }) => after.wall))) return found;
    if (found && [found.item.url, found.lead.url ?? ""].some((url) => isSamePage(url, errand.askedUrl)))
      return { ...found, isNamed: true };
    const given = await pursue(shopper, "find", this.search.openGiven());
    if (given !== "other") return given && { ...given, hops: found?.hops ?? null, isNamed: true };
    return found && (await this.returnTo(found)) ? found : this.next();
  }

  private async returnTo({ lead }: Candidate): Promise<boolean> {
    const { shopper } = this;
    await pursue(shopper, "find", follow(shopper, lead, null));
    await pursue(shopper, "find", awaitWholeProduct());
    return !shopper.hasLoadFailed && !shopper.isOver;
  }

  private whyPassOver(candidate: Candidate): ProductRecord["passed_over"] {
    const { view, isOnTheWay } = this.shopper;
    const { item, product } = candidate;
    if (isFree(candidate)) return "free";
    if (findOtherSeller(view, item, isOnTheWay)) return "elsewhere";
    return isSoldOut(product.availability) && findOptionGroups(view, item).every((group) => group.isDoubtful)
      ? "sold_out"
      : null;
  }

  private async visit({ lead, view = this.shopper.view }: Candidate): Promise<number> {
    const { journal, openedAt } = this.shopper;
    if (lead.hops > 0 || journal.log.visits.length > 0) journal.begin("read", openedAt);
    return journal.visit(view);
  }

  private async note(
    candidate: Candidate,
    passed_over: ProductRecord["passed_over"],
    more: Partial<ProductRecord> = {},
  ): Promise<void> {
    const { item, hops, isNamed } = candidate;
    const visit = more.visit ?? (await this.visit(candidate));
    const paths = { add: [], cart: [], checkout: [] };
    const product = { visit, name: item.names[0] ?? item.url, hops, paths, passed_over, is_named: isNamed, ...more };
    await pursue(this.shopper, "find", only(look([], { notes: { product } })));
  }

  /** True when the product is known not to be in the cart, and another may fare better. */
  private async buy(candidate: Candidate): Promise<boolean> {
    const { shopper, errand } = this;
    const { journal, browser } = shopper;
    const { item, lead, product, view = shopper.view } = candidate;
    const visit = await this.visit(candidate);
    journal.begin("read");
    browser.access.progress("read", `Reading the page of “${excerpt(product.name ?? "a product", 60)}”`);
    const [{ paths, closedUrl, isOpen }] = await Promise.all([
      readPurchasePolicy(shopper, item),
      errand.read({ view, visit }),
    ]);
    const wishes = Object.entries(errand.variant ?? {}).map(([name, value]) => ({ name, value }));
    const options = wishes.length > 0 ? new WantedOptions(wishes, item.names[0] ?? "") : new OptionPlan();
    shopper.item = item;
    const unpressed_add = closedUrl ? await pursue(shopper, "find", inspectAdd(shopper, item, options)) : undefined;
    await this.note(candidate, null, { visit, paths, unpressed_add });
    if (closedUrl) return false;
    journal.begin("cart");
    const maxClicks = this.tried++ === 0 ? MAX_CLICKS.first : MAX_CLICKS.later;
    if (isFree(candidate)) await pursue(shopper, "add", only(giveUp(shopper, { doubts: [ONLY_FREE] })));
    else await pursue(shopper, "add", addToCart(shopper, { item, lead, maxClicks, isOpen, options }));
    const { obstacle, cart, clicks } = trialsIn(shopper.attempts).at(-1)?.add ?? {};
    if (!obstacle || shopper.isOver) return false;
    this.failures.set(visit, await journal.sight());
    // With something else in the cart, or the cart out of reach, a later product could pass on an earlier click.
    const isCartInDoubt = cart ? cart.holds_item || cart.line_prices.length > 0 : Boolean(clicks) && this.hasSent();
    const wasHeldBack = shopper.attempts.some(
      ({ purpose, requests }) => purpose === "add" && requests.some(({ is_held, is_own }) => is_held && is_own),
    );
    return !isWall(obstacle) && !isCartInDoubt && !wasHeldBack && !shopper.attempts.some(mayHaveBought);
  }

  private hasSent(): boolean {
    const presses =
      trialsIn(this.shopper.attempts)
        .at(-1)
        ?.attempts.filter(({ purpose }) => purpose === "add") ?? [];
    const isTurnedDown = ({ is_held, status }: { is_held: boolean; status: number | null }): boolean =>
      is_held || (status ?? 0) >= 400;
    return presses.some(({ sign, has_acted, requests }) => sign || (has_acted && !requests.some(isTurnedDown)));
  }
}

function isFree({ product, shownPrice, showsOnlyZero }: FoundProduct): boolean {
  const price = product.price ?? shownPrice;
  return price === null ? showsOnlyZero : isZero(price);
}
