import { phrasesOf } from "@/lib/lexicon";
import { phraseMatcher } from "@/lib/lexicon/phrases";
import type { PageTopic } from "@/lib/run/deep-evidence";
import type { Passage } from "@/lib/traces/passages";
import { TOPIC_LANGUAGES } from "@/lib/traces/topic-links";
import { counted, pathOf, quote, sentences } from "../wording";
import type { DeepVerdict } from "./definition";
import type { DeepFacts } from "./facts";
import type { DrawnPage } from "./store-pages";
import { notProbed } from "./verdicts";

type Topic = NonNullable<DeepFacts["topics"]>[number];

/** With less of its own text than this, a page says nothing. */
const LEAST_TEXT = 20;

const BUYING_WORDS = phraseMatcher(
  Object.fromEntries(Object.entries(phrasesOf("addToCart")).filter(([language]) => TOPIC_LANGUAGES.includes(language))),
);

export function topicOf({ topics }: DeepFacts, topic: PageTopic): Topic | undefined {
  return topics?.find((found) => found.topic === topic);
}

/** The topic's own page first, then every other. */
export function pagesOn(facts: DeepFacts, topic: PageTopic): DrawnPage[] {
  const own = topicOf(facts, topic)?.page;
  return own ? [own, ...facts.pages.filter(({ url }) => url !== own.url)] : facts.pages;
}

/** Passes on the first words that `find` gives for any of the pages. */
export function quoted(pages: readonly DrawnPage[], find: (page: DrawnPage) => string | undefined): DeepVerdict | null {
  for (const page of pages) {
    const words = find(page);
    if (words)
      return { result: "pass", evidence: `${pathOf(page.url)} says ${quote(words)}`, url: page.url, at: page.at };
  }
  return null;
}

export function ownStatements({ passages }: DrawnPage): Passage[] {
  return passages.filter(({ isOwn, isCaption }) => isOwn && !isCaption);
}

/** Themes often declare English whatever they say, so its words for adding to a cart must be known to us too. */
function isUnderstood({ pages, walk }: DeepFacts): boolean {
  const controls = walk.log?.moves.map(({ control }) => control?.name ?? "") ?? [];
  const root = pages[0]?.page.elements.find(({ tag }) => tag === "html");
  const declared = /^[a-z]+/.exec(root?.attributes.lang?.toLowerCase() ?? "")?.[0];
  return (
    (!declared || TOPIC_LANGUAGES.includes(declared)) &&
    [...pages.map(({ text }) => text), ...controls].some(BUYING_WORDS.within)
  );
}

/** Fails for the lack of something, unless we could not have found it. */
export function notFound(facts: DeepFacts, what: string): DeepVerdict {
  if (!facts.topics || facts.walk.find.state !== "done")
    return notProbed(facts, "We did not get far enough into the store to look.");
  if (!isUnderstood(facts))
    return notProbed(facts, "The store does not seem to be in a language in which we can tell this.");
  const evidence = `We found no ${what} on the ${counted(facts.pages.length, "page")} that we read.`;
  return { result: "fail", evidence, url: facts.evidence.home_url, measured: { pages_read: facts.pages.length } };
}

/** For a page that a link names and that we could not read. Only a broken link is the store's failure. */
export function unread({ url, obstacle }: Topic): DeepVerdict {
  const evidence = sentences(`A link leads to ${pathOf(url)}, which we could not read`, obstacle?.detail);
  const isBroken = obstacle?.kind === "error_response" || obstacle?.kind === "never_loaded";
  return {
    result: isBroken ? "fail" : obstacle?.kind === "environment" ? "na" : "warn",
    evidence,
    url,
    ...(obstacle?.kind === "robots_closed" && { measured: { cause: "policy_closed" } }),
  };
}

/** What is missing from the pages that we read may still be on one that we could not. */
function notLinked(facts: DeepFacts, what: string): DeepVerdict {
  const verdict = notFound(facts, `${what}, and no link to a page on the subject,`);
  const general = (["help", "terms"] as const).flatMap((topic) => topicOf(facts, topic) ?? []);
  const closed = general.find((link) => !link.page && unread(link).result !== "fail");
  if (!closed || verdict.result !== "fail") return verdict;
  return {
    ...verdict,
    result: "warn",
    evidence: `${verdict.evidence} We could not read ${pathOf(closed.url)}, which may say more.`,
  };
}

/** When no words were found for `what`: why, going by the topic's own page. */
export function unsaid(facts: DeepFacts, topic: PageTopic, what: string): DeepVerdict {
  const own = topicOf(facts, topic);
  if (own && !own.page) return unread(own);
  if (!own?.page) return notLinked(facts, what);
  const { url, at } = own.page;
  const length = ownStatements(own.page).reduce((sum, { text }) => sum + text.length, 0);
  if (
    length < LEAST_TEXT &&
    !own.page.page.elements.some(({ tag, region }) => region === "main" && /^(?:iframe|form)$/.test(tag))
  ) {
    return { result: "fail", evidence: `${pathOf(url)} is linked, and holds next to no text.`, url, at };
  }
  return {
    result: "warn",
    evidence: `We read ${pathOf(url)}, and our rules could not pick out any ${what} there.`,
    url,
    at,
  };
}

export function hasMarkup({ pages }: DeepFacts, type: string): DrawnPage | undefined {
  return pages.find(({ inspection }) => inspection.schemaTypes.includes(type));
}

export function statedInMarkup(page: DrawnPage | undefined, what: string): DeepVerdict | null {
  if (!page) return null;
  return {
    result: "pass",
    evidence: `The structured data of ${pathOf(page.url)} states ${what}.`,
    url: page.url,
    at: page.at,
  };
}
