import type { Obstacle } from "@/lib/run/walk-evidence";
import { RUBRIC } from "@/lib/scoring/rubric";
import { look, NavigationRefused } from "../browser/eyes";
import { cannotTell, failureObstacle, obstacleOf } from "../obstacles";
import { isOutOfTime, type Shopper } from "../shopper";
import { productOn, type ShownProduct } from "../view/product-page";
import type { View } from "../view/view";
import { isSamePage, pricesIn } from "../view/wanted-item";
import { throwAtAgeGate } from "./arrive";
import { explore } from "./explore";
import { follow, GOOD_LEAD, homeLead, type Lead, leadsFrom } from "./leads";
import { awaitWholeProduct } from "./readiness";
import { SearchSetbacks } from "./search-setbacks";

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
const SECOND_LOOK_SCORE = 2;

/** A best-first search from the home page, which can go on to the next product when one will not do. */
export class ProductSearch {
  private readonly waiting: Waiting[];
  private readonly setbacks: SearchSetbacks;
  private readonly hopsById = new Map<string, number>();
  private readonly productsSeen = new Set<string>();
  /** Leads from a page whose leads have proved poor lose ground to others. */
  private readonly misses = new Map<Lead | null, number>();
  private here: { lead: Lead; view: View } | null = null;
  private pagesOpened = 0;
  private sawPrices = false;

  constructor(
    private readonly shopper: Shopper,
    private readonly startUrl: string,
    /** The page that the user named, which is preferred when a link to it turns up. */
    private readonly askedUrl: string,
  ) {
    this.waiting = [{ lead: homeLead(startUrl), isSecondLook: false }];
    this.setbacks = new SearchSetbacks(shopper.browser);
  }

  /** The next product page, with the tab on it. Null when there is no other. */
  async next(): Promise<ProductPage | null> {
    this.here = null;
    while (this.pagesOpened < MAX_PAGES && !isOutOfTime(this.shopper) && !this.setbacks.isWalledIn) {
      const next = this.waiting.sort((a, b) => this.priority(b) - this.priority(a)).shift();
      if (!next) break;
      const page = await this.open(next).catch((error: unknown) => this.noteFailure(next.lead, error));
      if (page) return page;
      this.misses.set(next.lead.from, (this.misses.get(next.lead.from) ?? 0) + 1);
    }
    return null;
  }

  /** Why no product page was found. */
  obstacle(): Obstacle {
    const searched = `We opened ${this.pagesOpened} ${this.pagesOpened === 1 ? "page" : "pages"} within ${RUBRIC.maxHops} links of the home page`;
    const isUnfinished = this.waiting.some(({ lead }) => this.sawPrices || lead.score >= GOOD_LEAD - 1);
    return (
      this.setbacks.explanation() ??
      (isUnfinished
        ? cannotTell(this.startUrl, `${searched}, and had to stop looking before we found a product's page.`)
        : { kind: "no_product", url: this.startUrl, detail: `${searched}, and found no product's page.` })
    );
  }

  private priority({ lead, isSecondLook }: Waiting): number {
    if (isSecondLook) return SECOND_LOOK_SCORE - lead.hops / 10;
    const isAsked = lead.url !== null && isSamePage(lead.url, this.askedUrl);
    const cannotLeadOn = lead.expected === "listing" && lead.hops === RUBRIC.maxHops;
    const missed = Math.min(this.misses.get(lead.from) ?? 0, 6) * (lead.expected === "product" ? 2 : 0.5);
    return lead.score + (isAsked ? 20 : 0) - lead.hops / 2 - missed - (cannotLeadOn ? 2 : 0);
  }

  private async open({ lead, isSecondLook }: Waiting): Promise<ProductPage | null> {
    const { shopper } = this;
    const closed = lead.url ? await shopper.browser.access.client.permits(lead.url) : null;
    if (lead.url && closed?.kind === "robots_closed") {
      this.setbacks.note(lead, failureObstacle(lead.url, closed));
      return null;
    }
    this.pagesOpened += 1;
    const since = Date.now();
    shopper.journal.begin("find");
    if (this.here?.lead !== lead) await follow(shopper, lead, this.here);
    const view = await awaitWholeProduct(shopper, await explore(shopper, lead, since, !isSecondLook), since);
    const shown = productOn(view);
    if (!shown) throwAtAgeGate(view);
    this.here = { lead, view };
    this.noteLeads(view, lead);
    if (!shown) return this.noteMiss(view, { lead, isSecondLook }, since);

    const identity = shown.item.names.join() || view.url;
    if (this.productsSeen.has(identity)) return null;
    this.productsSeen.add(identity);
    if (lead.hops > 0) shopper.journal.begin("read", since);
    return { ...shown, view, lead, since, visit: await shopper.journal.visit(view) };
  }

  private noteLeads(view: View, from: Lead): void {
    if (from.hops >= RUBRIC.maxHops) return;
    for (const lead of leadsFrom(this.shopper, view, from)) {
      const isKnown = lead.url === this.startUrl || (this.hopsById.get(lead.id) ?? Infinity) <= lead.hops;
      if (isKnown) continue;
      this.hopsById.set(lead.id, lead.hops);
      this.waiting.push({ lead, isSecondLook: false });
    }
  }

  private async noteMiss(view: View, { lead, isSecondLook }: Waiting, since: number): Promise<null> {
    this.setbacks.noteMiss(lead, view, since);
    this.sawPrices ||= view.elements.slice(0, 1).some((root) => pricesIn(root).length > 0);
    if (isSecondLook) {
      this.pagesOpened -= 1;
      return null;
    }
    const mayHideMore = lead.hops < RUBRIC.maxHops && lead.expected === "listing" && lead.score >= 0;
    if (mayHideMore) this.waiting.push({ lead, isSecondLook: true });
    await this.shopper.journal.visit(view);
    return null;
  }

  private async noteFailure(lead: Lead, error: unknown): Promise<null> {
    const obstacle = obstacleOf(error);
    this.here = null;
    // A shop may live in a folder of a host that has no home page of its own.
    if (obstacle.status === 404 && lead.url === this.startUrl && this.askedUrl !== this.startUrl) {
      this.waiting.push({ lead: homeLead(this.askedUrl), isSecondLook: false });
      return null;
    }
    // A loop at the door often comes of a cookie or a region that we lack, so it is not held against the store.
    const loops =
      lead.hops === 0 && error instanceof NavigationRefused && error.refusal.failure.kind === "redirect_loop";
    this.setbacks.note(lead, loops ? cannotTell(obstacle.url, obstacle.detail) : obstacle);
    if (lead.hops === 0) await this.shopper.journal.visit(await look(this.shopper.browser));
    return null;
  }
}
