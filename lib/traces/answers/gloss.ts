import { findPrices } from "@/lib/extract/price";
import { WORDS } from "@/lib/lexicon";
import { foldWords } from "@/lib/lexicon/phrases";
import { ENGLISH, GLOSSARIES, type Glossary } from "@/lib/lexicon/questions";

/**
 * Puts a text into the English that the rules know, word by word. Figures, prices and punctuation stay, and so does any
 * other word, without its ending: it can still be matched between a question and a page.
 */
export type Gloss = (text: string) => string;

interface Entry {
  words: { letters: string; anyEnding: boolean }[];
  english: string;
  /** The first word with its accents, which tell "livré" from "livre". */
  spelled: string;
}
/** By the first two letters, the longest first. */
type Index = Map<string, Entry[]>;

const WORD = /[\u3040-\u30ff\u3400-\u9fff]|(?:(?![\u3040-\u30ff\u3400-\u9fff])[\p{L}\p{M}])+/gu;
const JOINED = /^[\s'’"&-]*$/;
const LONGEST_PHRASE = 8;
const SHORTEST_STEM = 3;
const SHORTEST_HEAD = 4;
/** A short question fits several neighbouring languages, and then the page's own is likeliest. */
const PAGE_BONUS = 1.5;
/** Any language shares a few short words with any other. */
const LEAST_KNOWN = 0.1;
const indexes = new Map<string, Index>();

function indexOf(language: string): Index {
  const known = indexes.get(language);
  if (known) return known;
  const { filler = "", words = {} } = GLOSSARIES[language] ?? {};
  const entries = [...Object.entries(words), ["", filler] as const].flatMap(([english, list]) =>
    list.split(", ").map((phrase): Entry => {
      const written = phrase.split(" ").flatMap((word) => (word.match(WORD) ?? []).map((each) => ({ each, word })));
      return {
        english,
        spelled: written[0]?.each.toLowerCase() ?? "",
        words: written.map(({ each, word }) => ({ letters: foldWords(each), anyEnding: word.endsWith("*") })),
      };
    }),
  );
  const size = ({ words }: Entry): number =>
    words.reduce((sum, { letters, anyEnding }) => sum + 100 + letters.length - Number(anyEnding) / 2, 0);
  const index: Index = new Map();
  for (const entry of entries.sort((a, b) => size(b) - size(a))) {
    const key = entry.words[0]?.letters.slice(0, 2) ?? "";
    index.set(key, [...(index.get(key) ?? []), entry]);
  }
  indexes.set(language, index);
  return index;
}

/** The longest entry that these folded words begin with. People leave accents out, so they only settle a tie. */
function lookUp(index: Index, words: readonly string[], spelled = ""): Entry | undefined {
  const fitting = (index.get(words[0]?.slice(0, 2) ?? "") ?? []).filter((entry) =>
    entry.words.every(({ letters, anyEnding }, at) =>
      anyEnding ? words[at]?.startsWith(letters) : words[at] === letters,
    ),
  );
  const [longest] = fitting;
  const isAsSpelled = (entry: Entry): boolean =>
    entry.words.length === longest?.words.length && spelled.toLowerCase().startsWith(entry.spelled);
  return fitting.find(isAsSpelled) ?? longest;
}

function stemOf(word: string, { endings, beginnings }: Glossary): string {
  // Pages in any language hold English, too.
  if (WORDS.materials.equals(word) || ENGLISH.materials?.includes(word)) return word;
  const shorter = (whole: string, pattern: string | undefined): string => {
    const short = pattern ? whole.replace(new RegExp(pattern), "") : whole;
    return short.length >= (/\p{Script=Hangul}/u.test(whole) ? 1 : SHORTEST_STEM) ? short : whole;
  };
  return shorter(shorter(word, endings), beginnings);
}

/** "Schlauchlänge" ends in a word of the glossary, and "Klapprollen" in one that the question asks about. */
function splitCompound(word: string, index: Index, glossary: Glossary, asked: readonly string[]): string {
  const particles = glossary.beginnings ? (new RegExp(glossary.beginnings).exec(word)?.[0].length ?? 0) : 0;
  for (let at = 1; at <= particles; at += 1) {
    const entry = lookUp(index, [word.slice(at)]);
    if (entry) return entry.english;
  }
  for (let at = SHORTEST_STEM; glossary.compounds && at <= word.length - SHORTEST_HEAD; at += 1) {
    const [first, last] = [word.slice(0, at), word.slice(at)];
    const head = lookUp(index, [last])?.english || (asked.includes(stemOf(last, glossary)) && stemOf(last, glossary));
    if (head) return `${lookUp(index, [first])?.english || stemOf(first, glossary)} ${head}`;
  }
  return stemOf(word, glossary);
}

/** `asked` holds the words of the question, already glossed. */
export function glossOf(language: string, asked: readonly string[] = []): Gloss {
  const glossary = GLOSSARIES[language];
  if (!glossary) return (text) => text;
  const index = indexOf(language);
  const heads = asked.filter((word) => word.length >= SHORTEST_HEAD);
  return (written) => {
    const text = written.normalize("NFKC").replace(/[¿¡]/g, "").replace(/、/g, ",");
    const prices = /\d/.test(text) ? findPrices(text) : [];
    const found = [...text.matchAll(WORD)]
      .filter(({ index: at }) => !prices.some((price) => price.index <= at && at < price.index + price.text.length))
      .map(({ 0: word, index: start }) => ({ word, folded: foldWords(word), start, end: start + word.length }));
    let [glossed, done] = ["", 0];
    found.forEach(({ word, folded, start, end }, place) => {
      if (start < done) return;
      const run = found.slice(place, place + LONGEST_PHRASE);
      const gap = run.findIndex((next, at) => at > 0 && !JOINED.test(text.slice(run[at - 1]?.end, next.start)));
      const entry = lookUp(
        index,
        run.slice(0, gap < 0 ? undefined : gap).map((each) => each.folded),
        word,
      );
      // A unit after a figure, or a size, may be spelled like a little word.
      const isSign = /^[SML]$/.test(word)
        ? !/['’]/.test(text.charAt(end))
        : /^[mlgw]$/i.test(word) && /\d ?$/.test(text.slice(0, start));
      const rest = entry || isSign ? word : splitCompound(folded, index, glossary, heads);
      const kept = /^\p{Lu}/u.test(word) ? rest.charAt(0).toUpperCase() + rest.slice(1) : rest;
      glossed += `${text.slice(done, start).replace(/^['’-]$/, " ")} ${entry && !isSign ? entry.english : kept} `;
      done = isSign ? end : (found[place + (entry?.words.length ?? 1) - 1]?.end ?? end);
    });
    return (glossed + text.slice(done))
      .replace(/\s+/g, " ")
      .replace(/ (?=[,.:;?!)])/g, "")
      .trim();
  };
}

/** The language that knows most of a text's words; "en" also for one that has no glossary. */
export function languageOf(text: string, likely = "en"): string {
  const words = (text.match(WORD) ?? []).map(foldWords);
  const known = (language: string): number =>
    words.filter((word, at) =>
      language === "en"
        ? ENGLISH.filler.includes(word) || ENGLISH.shopWords.includes(word)
        : lookUp(indexOf(language), words.slice(at, at + LONGEST_PHRASE)),
    ).length;
  const scores = ["en", ...Object.keys(GLOSSARIES)].map((language) => {
    const count = known(language);
    return { language, score: count + (language === likely ? PAGE_BONUS - Number(count === 0) : 0) };
  });
  const best = scores.reduce((leader, other) => (other.score > leader.score ? other : leader));
  return best.score >= words.length * LEAST_KNOWN ? best.language : "en";
}
