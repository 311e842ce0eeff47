import { rankProductLinks } from "@/lib/extract/links";
import { phrasesOf } from "@/lib/lexicon";
import { phraseMatcher } from "@/lib/lexicon/phrases";
import { look, watch } from "../browser/eyes";
import { obstacleOf } from "../obstacles";
import { PATIENCE, type Shopper, Stopped } from "../shopper";
import { quote } from "../view/controls";
import type { PageElement } from "../view/element";
import { linksOf, scriptedLeadsOf } from "../view/leads";
import { productOn } from "../view/product-page";
import type { View } from "../view/view";
import { arrive, open } from "./arrive";
import { findAgain, labelOf, press } from "./press";

/** A way from one page to another, with the trail that led to it. The home page has no `from`. */
export interface Lead {
  /** Tells leads apart. */
  id: string;
  /** Null when only a click can follow it. */
  url: string | null;
  element: PageElement | null;
  from: Lead | null;
  hops: number;
  expected: "product" | "listing";
  score: number;
  /** It was followed without a page load, so its address may mean nothing to the server. */
  isClientRouted?: boolean;
}

/** The score of a link that plainly leads to the shop. */
export const GOOD_LEAD = 5;
const SHOP_WORDS = phraseMatcher(phrasesOf("shop"));
const MAX_SCRIPTED_LEADS = 12;

export function homeLead(url: string): Lead {
  return { id: url, url, element: null, from: null, hops: 0, expected: "listing", score: 0 };
}

/** The ways on from a page, within the scope. */
export function leadsFrom(shopper: Shopper, view: View, from: Lead): Lead[] {
  const hops = from.hops + 1;
  const inScope = linksOf(view).filter((link) => shopper.browser.access.grant.inScope(link.url));
  const links = rankProductLinks(inScope, view.url).map(({ url, element, expected, score }): Lead => {
    return { id: url, url, element, from, hops, expected, score: score - (element.isVisible ? 0 : 2) };
  });
  // On a product's page the scripted controls are its options and its wish list, and lead nowhere.
  const scripted = (productOn(view) && from.hops > 0 ? [] : scriptedLeadsOf(view)).map(
    ({ element, text, isCard, soldOut }): Lead => {
      const score = isCard ? (soldOut ? 7 : 13) : SHOP_WORDS.within(text) ? 6 : -1;
      return {
        id: `${element.tag} ${text}`,
        url: null,
        element,
        from,
        hops,
        expected: isCard ? "product" : "listing",
        score,
      };
    },
  );
  return [...links, ...scripted.sort((a, b) => b.score - a.score).slice(0, MAX_SCRIPTED_LEADS)];
}

async function clickLead(shopper: Shopper, view: View, lead: Lead, control: PageElement): Promise<View> {
  const { browser } = shopper;
  const load = browser.loads.current();
  const summary = `Followed ${labelOf(control, "a link")}`;
  const isPictured = shopper.journal.log.moves.filter((move) => move.kind === "follow").length < 8;
  const since = await press(shopper, view, control, { kind: "follow", summary, isPictured });
  const hasLeft = (now: View): boolean =>
    browser.loads.current() !== load || (now.text !== view.text && now.addresses.join() !== view.addresses.join());
  const { view: arrived } = await watch(browser, PATIENCE.page(since), hasLeft);
  lead.isClientRouted = browser.loads.current() === load;
  const wentNowhere =
    lead.isClientRouted && arrived.addresses.join() === view.addresses.join() && arrived.text === view.text;
  return wentNowhere && lead.url ? open(shopper, lead.url) : arrive(shopper, arrived);
}

function needsClick(lead: Lead): boolean {
  if (!lead.from) return false;
  const isInFrame = lead.element?.closest((ancestor) => ancestor.tag === "iframe") !== null;
  return lead.url === null || isInFrame || Boolean(lead.isClientRouted ?? lead.from.isClientRouted);
}

/** Follows a lead from the page where it was seen, going back there first if need be. `here` is where the tab is. */
export async function follow(shopper: Shopper, lead: Lead, here: { lead: Lead; view: View } | null): Promise<View> {
  let view = here?.lead === lead.from ? here.view : null;
  if (!view && lead.from && needsClick(lead)) {
    const since = Date.now();
    await follow(shopper, lead.from, here);
    const { element } = lead;
    view = (await watch(shopper.browser, PATIENCE.page(since), (now) => element && findAgain(now, element))).view;
  }
  const control = view && lead.element && findAgain(view, lead.element);
  if (view && control?.isVisible) {
    try {
      return await clickLead(shopper, view, lead, control);
    } catch (error) {
      // A link that something else lies over still has its address.
      const couldNotClick =
        error instanceof Stopped &&
        /overlay|environment/.test(obstacleOf(error).kind) &&
        error.obstacle.url === view.url;
      if (!couldNotClick || !lead.url) throw error;
    }
  }
  if (!lead.url) {
    const detail = `“${quote(lead.element?.text ?? "")}” was no longer on the page when we came back to it.`;
    throw new Stopped({ kind: "environment", url: (await look(shopper.browser)).url, detail });
  }
  if (lead.from) {
    const summary = `Opened “${quote(lead.element?.text || lead.url, 60)}” by its address`;
    shopper.journal.move(view ?? (await look(shopper.browser)), { kind: "open", summary });
  }
  return open(shopper, lead.url);
}
