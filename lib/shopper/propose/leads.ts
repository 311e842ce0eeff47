import { rankProductLinks } from "@/lib/extract/links";
import { withoutSessionIds } from "@/lib/extract/session-ids";
import { WORDS } from "@/lib/lexicon";
import type { Outcome, Plan, Scene, Wait } from "../action";
import { linksOf, scriptedLeadsOf } from "../read/leads";
import { productOn } from "../read/product-page";
import { excerpt, findAgain, inWords } from "../view/controls";
import type { PageElement } from "../view/element";
import type { View } from "../view/view";
import { type Details, look, press } from "./press";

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
  by?: "model";
}

const MAX_SCRIPTED_LEADS = 12;
const MOST_PICTURED = 8;

export function leadTo(url: string): Lead {
  return { id: url, url, element: null, from: null, hops: 0, expected: "listing", score: 0 };
}

function rankedLinks(
  view: View,
  { inScope }: Scene,
): ReturnType<typeof rankProductLinks<ReturnType<typeof linksOf>[number]>> {
  return rankProductLinks(
    linksOf(view).filter(({ url }) => inScope(url)),
    view.url,
  );
}

/** The ways on from a page, within the scope. */
export function leadsFrom(scene: Scene, view: View, from: Lead): Lead[] {
  const hops = from.hops + 1;
  const links = view.deriveFor(scene, rankedLinks).map(({ url, element, expected, score }): Lead => {
    return { id: url, url, element, from, hops, expected, score: score - (element.isVisible ? 0 : 2) };
  });
  // On a product's page the scripted controls are its options and its wish list, and lead nowhere.
  const scripted = (from.hops > 0 && productOn(view) ? [] : view.derive(scriptedLeadsOf)).map(
    ({ element, text, isCard, isTeaser, soldOut }): Lead => {
      const score = isCard ? (soldOut ? 7 : 13) : WORDS.shop.within(text) ? 6 : isTeaser ? 4 : -1;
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

function needsClick(lead: Lead): boolean {
  if (!lead.from) return false;
  const isInFrame = lead.element?.closest((ancestor) => ancestor.tag === "iframe") !== null;
  return lead.url === null || isInFrame || Boolean(lead.isClientRouted ?? lead.from.isClientRouted);
}

/** Null where the click did not get us there, and the lead's address may. */
function* clickLead(scene: Scene, lead: Lead, control: PageElement, details: Partial<Details>): Plan<Outcome | null> {
  const { view } = scene;
  const hasLeft: Wait["until"] = (now, { hasLoaded }) =>
    hasLoaded || (now.addresses.join() !== view.addresses.join() && now.text !== view.text);
  const outcome = yield* press(scene, control, {
    purpose: "follow",
    summary: `Followed ${inWords(control, "a link")}`,
    by: lead.by,
    isPictured: scene.attempts.filter(({ purpose }) => purpose === "follow").length < MOST_PICTURED,
    waits: [{ patience: "page", until: hasLeft }],
    ...details,
  });
  const { attempt, hasLoaded } = outcome;
  if (attempt.result === "done") lead.isClientRouted = !hasLoaded;
  const wentNowhere =
    !hasLoaded &&
    outcome.view.addresses.join() === view.addresses.join() &&
    !attempt.requests.some(({ kind }) => kind === "page");
  const wasHeldBack =
    !hasLoaded && attempt.requests.some(({ is_held, is_own, about }) => is_held && is_own && about !== "aside");
  return lead.url && !attempt.after.wall && (wentNowhere || wasHeldBack) ? null : outcome;
}

/** Follows a lead from the page where it was seen, going back there first if need be. `here` is where the tab is. */
export function* follow(
  scene: Scene,
  lead: Lead,
  here: Lead | null,
  details: Partial<Details> = {},
): Plan<Outcome | null> {
  const { element, from, url } = lead;
  const goesBack = here !== from && from !== null && needsClick(lead);
  if (goesBack) {
    yield* follow(scene, from, here, { pauseMs: details.pauseMs });
    yield look([{ patience: "page", fromLoad: true, until: (now) => element && findAgain(now, element)?.isVisible }]);
  }
  const control = (goesBack || here === from) && element ? findAgain(scene.view, element) : null;
  const href = control?.attribute("href") ?? "";
  const clicked =
    control?.isVisible && withoutSessionIds(href) === href ? yield* clickLead(scene, lead, control, details) : null;
  if (clicked || !url) return clicked;
  const summary = from ? `Opened “${excerpt(element?.text || url, 60)}” by its address` : "";
  return yield { kind: "open", url, purpose: "open", summary, by: lead.by, ...details };
}
