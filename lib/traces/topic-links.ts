import { type Link, readLinks } from "@/lib/extract/links";
import { oncePerPage, type Page } from "@/lib/extract/page";
import { hashRoute, routeOf, withoutFragment } from "@/lib/extract/url";
import { phrasesOf, WORDS } from "@/lib/lexicon";
import type { PhraseMatcher } from "@/lib/lexicon/phrases";
import type { PageTopic } from "@/lib/run/deep-evidence";
import { GOES_BACK, mayChangeSomething } from "./policy-links";

export type LinkTopic = PageTopic | "account";

export const TOPIC_WORDS: Record<LinkTopic, PhraseMatcher> = {
  account: WORDS.topicAccount,
  contact: WORDS.topicContact,
  help: WORDS.topicHelp,
  privacy: WORDS.topicPrivacy,
  returns: WORDS.topicReturns,
  shipping: WORDS.topicShipping,
  terms: WORDS.topicTerms,
  tracking: WORDS.topicTracking,
};

/** The languages in which we know what such links are called. */
export const TOPIC_LANGUAGES: readonly string[] = Object.keys(phrasesOf("topicReturns"));

const LONGEST_LABEL = 60;
const IN_CATALOG = /\/(?:products?|collections?|categor(?:y|ies)|product-category|blogs?)\//;

const linksOn = oncePerPage(readLinks);

function fitOf({ url, text, nearPrice, hasImage, region }: Link, topic: LinkTopic): number {
  const route = routeOf(new URL(url));
  const words = TOPIC_WORDS[topic];
  // A footer's "Returns" is what it says, wherever it leads and whatever stands beside it.
  const isPlain = region === "footer" && words.equals(text);
  const isGoods = !isPlain && ((nearPrice && hasImage) || IN_CATALOG.test(route));
  if (isGoods || text.length > LONGEST_LABEL || GOES_BACK.test(text)) return 0;
  const named = 2 * Number(words.within(text)) + Number(words.within(route.slice(route.lastIndexOf("/"))));
  // "Track your delivery" is about a parcel, and not about the terms of delivery.
  if (named === 0 || (topic === "shipping" && TOPIC_WORDS.tracking.within(text))) return 0;
  return named + Number(words.equals(text)) + Number(region === "footer") + Number(/polic/i.test(text + route));
}

/** The best link to a page on this topic, from any of the pages. It may lead to another site. */
export function findTopicLink(pages: readonly Page[], topic: LinkTopic): string | null {
  const fits = pages.flatMap((page) =>
    linksOn(page).flatMap((link) => {
      const fit = fitOf(link, topic);
      const url = hashRoute(new URL(link.url)) ? link.url : withoutFragment(link.url);
      return fit > 0 && url !== page.url && !mayChangeSomething(url) ? [{ url, fit }] : [];
    }),
  );
  return fits.toSorted((a, b) => b.fit - a.fit)[0]?.url ?? null;
}
