import { GIVEN_ADDRESS, GOOD_LEAD, MAX_PRODUCTS } from "@/lib/checks/judge/find";
import { wallIn } from "@/lib/checks/judge/obstacles";
import { hasFaltered, ownFailureIn, wasAccepted } from "@/lib/checks/judge/requests";
import { pathOf } from "@/lib/checks/wording";
import { isSamePage } from "@/lib/extract/page-address";
import { WORDS } from "@/lib/lexicon";
import type { Attempt, Notice } from "@/lib/run/attempt";
import { RUBRIC } from "@/lib/scoring/rubric";
import type { Plan, Scene } from "../action";
import { findNotice } from "../read/checkout";
import { isInKnownLanguage } from "../read/language";
import { isCookieWall } from "../read/layers";
import { productOn, type ShownProduct } from "../read/product-page";
import { findSellingCards, isPriceList } from "../read/selling-cards";
import { countWaysToBuy } from "../read/ways-to-buy";
import { excerpt, nameOf, visibleControls } from "../view/controls";
import { linkUrl } from "../view/names";
import type { View } from "../view/view";
import { explore } from "./explore";
import { follow, type Lead, leadsFrom, leadTo } from "./leads";
import { askModel, type Details, giveUp, look, pauseAfter } from "./press";
import { awaitWholeProduct } from "./readiness";

export interface FoundProduct extends ShownProduct {
  lead: Lead;
  /** Set where the product is one card of its page. */
  view?: View;
}

interface Waiting {
  lead: Lead;
  /** A page that was left in haste is looked at again, with patience, when nothing better is left. */
  isSecondLook: boolean;
}

const MAX_PAGES = 30;
const MAX_WALLS = 2;
const SECOND_LOOK_SCORE = 2;

function notesOn({ id, hops, expected, score }: Lead): Details["notes"] {
  return { lead: { id, hops, expected, score } };
}

/** A best-first search from the home page, which can go on to the next product when one will not do. */
export class ProductSearch {
  private readonly waiting: Waiting[];
  private readonly known = new Map<string, Lead>();
  private readonly productsSeen = new Set<string>();
  /** Leads from a page whose leads have proved poor lose ground to others. */
  private readonly misses = new Map<Lead | null, number>();
  private readonly doubts: string[] = [];
  private readonly count = { pages: 0, walls: 0, brokenProducts: 0, advice: 0 };
  private here: Lead | null = null;
  /** The first page that sells straight from its cards. */
  private shelf: Lead | null = null;
  private hasProductPages = false;
  private notice: Notice | null = null;
  private isLanguageKnown = false;

  constructor(
    private readonly scene: Scene,
    private readonly startUrl: string,
    /** The page that the user named, which is preferred when a link to it turns up. */
    private readonly askedUrl: string,
  ) {
    this.waiting = [{ lead: leadTo(startUrl), isSecondLook: false }];
  }

  /** The next product, with the tab on its page. Null when there is no other. `takesCards` also shops a one-page shop. */
  *next(takesCards = false): Plan<FoundProduct | null> {
    const { scene, count } = this;
    this.here = null;
    while (
      count.pages < MAX_PAGES &&
      count.walls < MAX_WALLS &&
      count.brokenProducts < MAX_PRODUCTS &&
      !scene.isOutOfTime()
    ) {
      const next = this.waiting.sort((a, b) => this.priority(b) - this.priority(a)).shift() ?? (yield* this.advised());
      if (!next) break;
      const found = yield* this.open(next);
      this.hasProductPages ||= found !== null;
      if (found && !this.productsSeen.has(found.item.names.join() || scene.view.url)) {
        this.productsSeen.add(found.item.names.join() || scene.view.url);
        return found;
      }
      this.misses.set(next.lead.from, (this.misses.get(next.lead.from) ?? 0) + 1);
    }
    const card = takesCards && !this.hasProductPages && !scene.isOutOfTime() ? yield* this.nextCard() : null;
    if (card) return card;
    const untried = this.waiting.slice(0, 5).map(({ lead }) => excerpt(lead.id, 100));
    yield giveUp(scene, {
      untried,
      doubts: this.doubts,
      notice: this.notice,
      is_language_known: this.isLanguageKnown || scene.view.text === "",
    });
    return null;
  }

  private *nextCard(): Plan<FoundProduct | null> {
    const { scene, shelf, count, productsSeen } = this;
    const mayHaveAdded = (attempt: Attempt): boolean => attempt.purpose === "follow" && wasAccepted(attempt);
    // With no doubt, nothing in the store offered to buy, and its cards are only a way in that failed.
    if (!shelf || this.doubts.length === 0) return null;
    if (count.brokenProducts + count.walls > 0 || scene.attempts.some(mayHaveAdded)) return null;
    this.here = null;
    if (!(yield* this.load(shelf, false)) || scene.hasLoadFailed) return null;
    const cards = scene.view.derive(findSellingCards);
    const card = cards.find(({ item }) => !productsSeen.has(item.names.join()));
    if (!card) return null;
    productsSeen.add(card.item.names.join());
    const others = cards.flatMap((other) => (other === card ? [] : [{ url: null, name: other.item.names[0] ?? "" }]));
    return { ...card, item: { ...card.item, others }, lead: shelf };
  }

  /** Opens the address that the user gave. `other` where it is a page that opened, and plainly no one product's. */
  *openGiven(): Plan<FoundProduct | "other" | null> {
    const lead: Lead = { ...leadTo(this.askedUrl), id: GIVEN_ADDRESS, expected: "product" };
    const doubts = this.doubts.length;
    this.here = null;
    const found = yield* this.open({ lead, isSecondLook: false });
    if (found) return found;
    const last = this.scene.attempts.at(-1);
    if (!this.scene.hasLoadFailed && !last?.after.wall && this.doubts.length === doubts) return "other";
    yield giveUp(this.scene, { doubts: this.doubts.slice(doubts) });
    return null;
  }

  private priority({ lead, isSecondLook }: Waiting): number {
    if (isSecondLook) return SECOND_LOOK_SCORE - lead.hops / 10;
    const isAsked = lead.url !== null && this.askedUrl !== this.startUrl && isSamePage(lead.url, this.askedUrl);
    const cannotLeadOn = lead.expected === "listing" && lead.hops === RUBRIC.maxHops;
    const missed = Math.min(this.misses.get(lead.from) ?? 0, 6) * (lead.expected === "product" ? 2 : 0.5);
    return lead.score + (isAsked ? 20 : 0) - lead.hops / 2 - missed - (cannotLeadOn ? 2 : 0);
  }

  /** Opens a lead, and gives a page that failed, or whose own request failed, a second load. */
  private *load(lead: Lead, isSecondLook: boolean): Plan<boolean> {
    const { scene } = this;
    let pauseMs: number | undefined;
    for (let tries = 0; tries < 2; tries += 1) {
      const isHere = this.here === lead && tries === 0;
      const outcome = isHere
        ? null
        : yield* follow(scene, lead, tries === 0 ? this.here : null, { notes: notesOn(lead), pauseMs });
      const attempt: Attempt | undefined = outcome?.attempt;
      const isStopped = attempt?.requests.some(
        ({ kind, status, failure }) => kind === "page" && status === null && failure?.kind.startsWith("robots"),
      );
      if (!isHere && (attempt?.result !== "done" || isStopped)) return false;
      this.here = lead;
      if (!scene.hasLoadFailed && !attempt?.after.wall) yield* explore(scene, lead, !isSecondLook);
      const failed = attempt && ownFailureIn(attempt);
      const hasGot =
        !scene.hasLoadFailed &&
        failed?.kind !== "page" &&
        (productOn(scene.view) !== null ||
          leadsFrom(scene, scene.view, lead).some(({ expected }) => expected === "product"));
      const matters =
        lead.hops === 0 || lead.expected === "product" || lead.score >= GOOD_LEAD - 1 || (failed?.status ?? 500) >= 429;
      const mayPass = failed ? failed.tries < 2 : attempt !== undefined && hasFaltered(attempt);
      if (!attempt || !mayPass || hasGot || !matters || attempt.after.wall) break;
      pauseMs = pauseAfter(attempt);
    }
    return true;
  }

  private *open({ lead, isSecondLook }: Waiting): Plan<FoundProduct | null> {
    const { scene, count } = this;
    if (!(yield* this.load(lead, isSecondLook))) return null;
    count.pages += Number(!isSecondLook);
    const isOpen = !scene.hasLoadFailed && !scene.attempts.at(-1)?.after.wall;
    if (isOpen && productOn(scene.view)) yield* awaitWholeProduct();
    const shown = isOpen && !isPriceList(scene.view) ? productOn(scene.view) : null;
    if (isOpen) this.noteLeads(lead);
    if (shown) return { ...shown, item: { ...shown.item, others: this.othersThan(lead) }, lead };
    const { attempt } = yield look([], {
      notes: notesOn(lead),
      keepsPage: !isSecondLook && (isOpen || lead.hops === 0),
    });
    const wall = wallIn(attempt);
    count.walls += wall?.kind === "age_gate" ? MAX_WALLS : Number(wall !== null);
    count.brokenProducts += Number(scene.hasLoadFailed && lead.expected === "product");
    if (isOpen) this.noteMiss(lead, isSecondLook);
    else this.here = null;
    // A shop may live in a folder of a host that has no home page of its own.
    const isMissing = scene.attempts.some((each) => each.lead?.id === lead.id && ownFailureIn(each)?.status === 404);
    if (isMissing && lead.id === this.startUrl && this.askedUrl !== this.startUrl)
      this.waiting.push({ lead: leadTo(this.askedUrl), isSecondLook: false });
    return null;
  }

  private noteLeads(from: Lead): void {
    for (const lead of leadsFrom(this.scene, this.scene.view, from)) {
      if (lead.url === this.startUrl || (this.known.get(lead.id)?.hops ?? Infinity) <= lead.hops) continue;
      this.known.set(lead.id, lead);
      if (from.hops < RUBRIC.maxHops) this.waiting.push({ lead, isSecondLook: false });
    }
  }

  private noteMiss(lead: Lead, isSecondLook: boolean): void {
    const { view } = this.scene;
    const adds = countWaysToBuy(view, lead);
    const notice = lead.hops === 0 || lead.score >= GOOD_LEAD - 1 ? findNotice(view, WORDS.notForSale) : undefined;
    if (notice) this.notice ??= { kind: "not_for_sale", quote: excerpt(notice.text) };
    this.isLanguageKnown ||= isInKnownLanguage(view);
    const cards = view.derive(findSellingCards);
    const hasCards = cards.some(({ saysAdd }) => saysAdd);
    if (cards.length > 0) this.shelf ??= lead;
    if (lead.hops === 0 && isCookieWall(view))
      this.doubts.push("The store shows nothing until its cookie question is answered, which we never do.");
    if (adds === 1) this.doubts.push(`We could not tell which product the page at ${pathOf(view.url)} sells.`);
    else if ((adds > 1 || hasCards) && lead.id !== GIVEN_ADDRESS)
      this.doubts.push(`The page at ${pathOf(view.url)} offers products, and we found no page of one alone.`);
    const mayHideMore = lead.hops < RUBRIC.maxHops && lead.expected === "listing" && lead.score >= 0;
    if (mayHideMore && !isSecondLook) this.waiting.push({ lead, isSecondLook: true });
  }

  /** The names and addresses by which another product would be known in a cart. */
  private othersThan(own: Lead): FoundProduct["item"]["others"] {
    const others = [...this.known.values()]
      .filter(({ id, expected }) => expected === "product" && id !== own.id)
      .slice(0, 200);
    return others.map(({ url, element }) => ({
      url,
      name: element?.subtree.find(({ ownText }) => /\p{L}{3}/u.test(ownText))?.ownText ?? "",
    }));
  }

  private *advised(): Plan<Waiting | undefined> {
    const { scene, here, count } = this;
    if (!here || here.hops >= RUBRIC.maxHops || this.productsSeen.size > 0 || count.advice++ >= 2) return undefined;
    const isOpen = (url: string | null): boolean => url === null || (scene.inScope(url) && !this.known.has(url));
    const element = yield* askModel(
      "Which control leads toward a page on which one product is sold?",
      visibleControls(scene.view).filter((control) => isOpen(linkUrl(control))),
    );
    if (!element) return undefined;
    const lead: Lead = {
      id: `advised ${nameOf(element)}`,
      url: linkUrl(element),
      element,
      from: here,
      hops: here.hops + 1,
      expected: "listing",
      score: -1,
      by: "model",
    };
    return { lead, isSecondLook: false };
  }
}
