import type { Obstacle } from "@/lib/run/walk-evidence";
import { RUBRIC } from "@/lib/scoring/rubric";
import { look, NavigationRefused } from "../browser/eyes";
import { blockedFrameOn, cannotTell, isWall, obstacleOf, pathOf, troubleBehind } from "../obstacles";
import { isOutOfTime, type Shopper } from "../shopper";
import { findSignIn } from "../view/checkout-form";
import { says, visibleControls } from "../view/controls";
import { productOn, type ShownProduct } from "../view/product-page";
import type { View } from "../view/view";
import { isSamePage, pricesIn } from "../view/wanted-item";
import { WORDS } from "../view/words";
import { throwAtAgeGate } from "./arrive";
import { explore } from "./explore";
import { follow, homeLead, type Lead, leadsFrom } from "./leads";

export interface ProductPage extends ShownProduct {
  view: View;
  lead: Lead;
  /** Its place among the journal's visits. */
  visit: number;
  /** When we set out for it. */
  since: number;
}

interface Waiting {
  lead: Lead;
  /** A page that was left in haste is looked at again, with patience, when nothing better is left. */
  isSecondLook: boolean;
}

const MAX_PAGES = 30;
const MAX_WALLS = 2;
const SECOND_LOOK_SCORE = 2;
const SHOP_SIZED_FRAME = 200_000;

/** A best-first search from the home page, which can go on to the next product when one will not do. */
export class ProductSearch {
  private readonly waiting: Waiting[];
  private readonly hopsById = new Map<string, number>();
  private readonly productsSeen = new Set<string>();
  private readonly setbacks: { lead: Lead; obstacle: Obstacle }[] = [];
  /** Leads from a page whose leads have proved poor lose ground to others. */
  private readonly misses = new Map<Lead | null, number>();
  private here: { lead: Lead; view: View } | null = null;
  private pagesOpened = 0;
  private sawPrices = false;
  private doubt: Obstacle | null = null;

  constructor(
    private readonly shopper: Shopper,
    private readonly startUrl: string,
    /** The page that the user named, which is preferred when a link to it turns up. */
    private readonly askedUrl: string,
  ) {
    this.waiting = [{ lead: homeLead(startUrl), isSecondLook: false }];
  }

  /** The next product page, with the tab on it. Null when there is no other. */
  async next(): Promise<ProductPage | null> {
    this.here = null;
    while (this.pagesOpened < MAX_PAGES && !isOutOfTime(this.shopper) && !this.isWalledIn()) {
      const next = this.waiting.sort((a, b) => this.priority(b) - this.priority(a)).shift();
      if (!next) break;
      try {
        const page = await this.open(next);
        if (page) return page;
      } catch (error) {
        await this.noteSetback(next.lead, error);
      }
      this.misses.set(next.lead.from, (this.misses.get(next.lead.from) ?? 0) + 1);
    }
    return null;
  }

  private async noteSetback(lead: Lead, error: unknown): Promise<void> {
    const obstacle = obstacleOf(error);
    this.here = null;
    if (lead.hops > 0) {
      this.setbacks.push({ lead, obstacle });
      return;
    }
    // A shop may live in a folder of a host that has no home page of its own.
    const hasOtherHome = obstacle.status === 404 && lead.url === this.startUrl && this.askedUrl !== this.startUrl;
    if (hasOtherHome) {
      this.waiting.push({ lead: homeLead(this.askedUrl), isSecondLook: false });
      return;
    }
    // A loop at the door often comes of a cookie or a region that we lack, so it is not held against the store.
    const loops = error instanceof NavigationRefused && error.refusal.failure.kind === "redirect_loop";
    this.setbacks.push({ lead, obstacle: loops ? cannotTell(obstacle.url, obstacle.detail) : obstacle });
    await this.shopper.journal.visit(await look(this.shopper.browser));
  }

  private priority({ lead, isSecondLook }: Waiting): number {
    if (isSecondLook) return SECOND_LOOK_SCORE - lead.hops / 10;
    const isAsked = lead.url !== null && isSamePage(lead.url, this.askedUrl);
    const cannotLeadOn = lead.expected === "listing" && lead.hops === RUBRIC.maxHops;
    const missed = Math.min(this.misses.get(lead.from) ?? 0, 6) * (lead.expected === "product" ? 2 : 0.5);
    return lead.score + (isAsked ? 20 : 0) - lead.hops / 2 - missed - (cannotLeadOn ? 2 : 0);
  }

  private isWalledIn(): boolean {
    const walls = this.setbacks.filter(({ obstacle }) => /challenge|age_gate|password_page/.test(obstacle.kind));
    return walls.length >= MAX_WALLS || walls.some(({ obstacle }) => obstacle.kind === "age_gate");
  }

  private async open({ lead, isSecondLook }: Waiting): Promise<ProductPage | null> {
    const { browser, journal } = this.shopper;
    const closed = lead.url ? await browser.access.client.permits(lead.url) : null;
    if (closed?.kind === "robots_closed" && lead.url) {
      this.setbacks.push({ lead, obstacle: { kind: "robots_closed", url: lead.url, detail: closed.message } });
      return null;
    }
    this.pagesOpened += 1;
    const since = Date.now();
    journal.begin("find");
    if (this.here?.lead !== lead) await follow(this.shopper, lead, this.here);
    const view = await explore(this.shopper, lead, since, !isSecondLook);
    const shown = productOn(view);
    if (!shown) throwAtAgeGate(view);
    this.here = { lead, view };
    const identity = shown?.item.names.join();
    const isNewProduct = shown && identity !== undefined && !this.productsSeen.has(identity);
    if (isNewProduct && lead.hops > 0) journal.begin("read", since);
    const visit = isSecondLook && !isNewProduct ? -1 : await journal.visit(view);
    this.noteLeads(view, lead);
    if (!shown) this.noteMiss(view, { lead, isSecondLook }, since);
    if (!isNewProduct) return null;
    this.productsSeen.add(identity);
    return { ...shown, view, lead, visit, since };
  }

  private noteLeads(view: View, from: Lead): void {
    if (from.hops >= RUBRIC.maxHops) return;
    for (const lead of leadsFrom(this.shopper, view, from)) {
      if ((this.hopsById.get(lead.id) ?? Number.POSITIVE_INFINITY) <= lead.hops || lead.url === this.startUrl) continue;
      this.hopsById.set(lead.id, lead.hops);
      this.waiting.push({ lead, isSecondLook: false });
    }
  }

  private noteMiss(view: View, { lead, isSecondLook }: Waiting, since: number): void {
    const { browser } = this.shopper;
    if (!isSecondLook && lead.hops < RUBRIC.maxHops && lead.expected === "listing" && lead.score >= 0) {
      this.waiting.push({ lead, isSecondLook: true });
    }
    this.sawPrices ||= view.elements.slice(0, 1).some((root) => pricesIn(root).length > 0);
    const trouble = lead.hops === 0 || lead.score > 0 ? troubleBehind(browser, view, since) : null;
    this.doubt ??=
      blockedFrameOn(browser, view, SHOP_SIZED_FRAME) ??
      (trouble?.kind === "environment" && view.text.length < 400 ? trouble : null);
    if (
      visibleControls(view).filter((control) => says(control, WORDS.addToCart)).length === 1 &&
      lead.hops > 0 &&
      lead.expected === "product"
    ) {
      this.doubt ??= cannotTell(view.url, `We could not tell which product the page at ${pathOf(view.url)} sells.`);
    }
    const signIn = lead.hops === 0 || lead.expected === "product" ? findSignIn(view) : null;
    if (signIn)
      this.setbacks.push({
        lead,
        obstacle: { kind: "sign_in", url: view.url, detail: `A sign-in form stands at ${new URL(view.url).pathname}.` },
      });
    else if (trouble && isWall(trouble)) this.setbacks.push({ lead, obstacle: trouble });
  }

  /** Why no product page was found. */
  obstacle(): Obstacle {
    const telling = this.setbacks.filter(({ lead }) => lead.hops === 0 || lead.expected === "product");
    const ours = telling.find(({ obstacle }) => obstacle.kind === "environment");
    const walled = this.setbacks.find(
      ({ lead, obstacle }) => isWall(obstacle) && (lead.score >= 4 || obstacle.kind === "age_gate"),
    );
    const setback = ours ?? telling.find(({ obstacle }) => obstacle.kind !== "robots_closed") ?? telling[0] ?? walled;
    if (setback) return setback.obstacle;
    if (this.doubt) return this.doubt;
    const searched = `We opened ${this.pagesOpened} pages within ${RUBRIC.maxHops} links of the home page`;
    const isUnfinished =
      this.waiting.some(({ lead }) => lead.score >= 4) || (this.waiting.length > 0 && this.sawPrices);
    if (isUnfinished)
      return cannotTell(this.startUrl, `${searched} and had to stop looking before we found a product's page.`);
    return { kind: "no_product", url: this.startUrl, detail: `${searched}, and none of them was a product's page.` };
  }
}
