import { LANGUAGES } from "./languages.generated";
import { type PhraseList, type PhraseMatcher, phraseMatcher } from "./phrases";

/** English has every meaning; another language may lack some. */
export type Meaning = keyof (typeof LANGUAGES)["en"];

/** A plain list is sure. `maybe` holds words that can also mean something else, and never identify a control. */
type Entry = readonly string[] | { sure: readonly string[]; maybe: readonly string[] };
type Sureness = "sure" | "maybe";

const FILES: Readonly<Record<string, Partial<Record<Meaning, Entry>>>> = LANGUAGES;

/** One meaning's phrases, by language. */
export function phrasesOf(meaning: Meaning, sureness: readonly Sureness[] = ["sure", "maybe"]): PhraseList {
  return Object.fromEntries(
    Object.entries(FILES).flatMap(([language, { [meaning]: entry }]) => {
      if (!entry) return [];
      const graded = "sure" in entry ? entry : { sure: entry, maybe: [] };
      return [[language, sureness.flatMap((level) => graded[level])]];
    }),
  );
}

/** Compiled at first use, as a short run needs only some of the meanings. */
export function lazyMatcher(compile: () => PhraseMatcher): PhraseMatcher {
  let compiled: PhraseMatcher | undefined;
  const matcher = (): PhraseMatcher => {
    compiled ??= compile();
    return compiled;
  };
  return { within: (text) => matcher().within(text), equals: (text) => matcher().equals(text) };
}

/** Meanings that take in narrower ones. */
const TAKES_IN: Partial<Record<Meaning, Meaning[]>> = { mailing: ["notifyMe"], notForBuying: ["wishlist"] };

function matchers(sureness: readonly Sureness[]): Readonly<Record<Meaning, PhraseMatcher>> {
  const matcherOf = (meaning: Meaning): PhraseMatcher =>
    lazyMatcher(() =>
      phraseMatcher(...[meaning, ...(TAKES_IN[meaning] ?? [])].map((each) => phrasesOf(each, sureness))),
    );
  const meanings = Object.keys(LANGUAGES.en) as Meaning[];
  return Object.fromEntries(meanings.map((each) => [each, matcherOf(each)])) as Record<Meaning, PhraseMatcher>;
}

/** Whether the lexicon has a file for a language tag such as "de-AT". */
export function knowsLanguage(tag: string): boolean {
  const [language = ""] = tag.toLowerCase().split(/[-_]/);
  return Object.hasOwn(FILES, language === "no" ? "nb" : language);
}

/** Words that have, or may have, each meaning. */
export const WORDS = matchers(["sure", "maybe"]);
/** Words that can have no other meaning. */
export const SURE_WORDS = matchers(["sure"]);
