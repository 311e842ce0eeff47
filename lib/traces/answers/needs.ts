import type { QuestionWords, Sense } from "@/lib/lexicon/questions";
import { placesOf, stem, without } from "./tokens";

/** What a passage must hold to answer a question. */
export interface Needs {
  senses: Sense[];
  /** Stems of the words that the question adds to them. */
  words: string[];
  /** Those that stand side by side in the question, and so name one thing: "solar roof". */
  pairs?: [string, string][];
  /** "Lead" in "lead free", which a mere "lead" and a "free" elsewhere do not tell. */
  freeOf: string[];
  /** It asks for a value, and a mention of its subject is not one. */
  wantsValue: boolean;
  /** It asks for a value with something, which the value without it does not give. */
  isWith?: boolean;
  /** The stems of the question as it was put. */
  asked?: string[];
  /** The stems by which the product itself is called. */
  own?: ReadonlySet<string>;
}

const COMPOUND_REACH = 4;
const ARTICLE = /^(?:the|my|each)$/;
const OPEN_QUESTION = /^(?:what|which|who|how|why)$/;

/** Where the question calls the product by its name. In "Is the case waterproof?" that word asks, though a name holds it. */
function namingPlaces(
  tokens: readonly string[],
  { pointing, isGlossed }: QuestionWords,
  own: ReadonlySet<string>,
): Set<number> {
  const isOwn = (place: number): boolean => own.has(stem(tokens[place] ?? " "));
  const places = new Set<number>();
  tokens.forEach((_, place) => {
    const before = tokens[place - 1] ?? "";
    const opensName =
      (isGlossed && !/^(?:many|much)$/.test(before)) ||
      ARTICLE.test(before) ||
      pointing.includes(before) ||
      (isOwn(place + 1) && !/^(?:many|much|each|per|it|they|them)$/.test(before));
    if (isOwn(place) && (opensName || places.has(place - 1))) places.add(place);
  });
  return places;
}

/** `own` holds the stems by which the product itself is called. They ask nothing, unless nothing else is asked. */
export function needsOf(tokens: readonly string[], language: QuestionWords, own: ReadonlySet<string>): Needs {
  const alike = (language.alike ?? []).map((words): Sense => ({ asked: words, told: words }));
  const found = [...language.senses, ...alike]
    .flatMap((sense) => sense.asked.flatMap((phrase) => placesOf(tokens, phrase).map((place) => ({ sense, ...place }))))
    .filter(({ sense, at }) => !sense.opens || at === 0)
    .sort((a, b) => b.length - a.length);
  const naming = namingPlaces(tokens, language, own);
  const taken = new Set<number>();
  const senses = new Set<Sense>();
  const named = new Set<Sense>();
  for (const { sense, at, length } of found) {
    const span = Array.from({ length }, (_, offset) => at + offset);
    if (span.some((place) => taken.has(place) || tokens[place + 1] === "free")) continue;
    for (const place of span) taken.add(place);
    (span.every((place) => naming.has(place)) && !sense.measure ? named : senses).add(sense);
  }
  const absorbed = [...senses].flatMap(({ absorbs = [] }) => absorbs);
  const wantsValue = tokens.slice(0, 2).some((token) => OPEN_QUESTION.test(token));
  const valued = [...senses].map((sense) => (wantsValue && sense.value ? { ...sense, measure: sense.value } : sense));
  const kept = valued.filter((sense) => !isImplied(sense, valued, absorbed));
  const freeOf = tokens.flatMap((token, place) =>
    tokens[place + 1] === "free" && !language.filler.includes(token) ? [stem(token)] : [],
  );
  const left = tokens.filter((token, place) => !taken.has(place) && !(freeOf.length > 0 && token === "free"));
  const said = without(left, [...language.filler, ...absorbed, "when"])
    .map(stem)
    .filter((word) => !freeOf.includes(word));
  const names = [...naming].map((place) => stem(tokens[place] ?? ""));
  const added = said.filter((word) => !names.includes(word));
  // "Torx bits", asked of a set of bits, asks only for Torx.
  const isHead = (word: string, place: number): boolean =>
    place > 0 && own.has(word) && !own.has(added[place - 1] ?? "") && stem(tokens.at(-1) ?? "") === word;
  // In "How wide is the fabric?" the material is a part, like any other.
  const isMeasured = kept.some(({ dimension }) => dimension) && tokens.includes("fabric") && !own.has("fabric");
  const words = [...added.filter((word, place) => !isHead(word, place)), ...(isMeasured ? ["fabric"] : [])];
  const stems = tokens.map(stem);
  const pairs = stems.flatMap((word, place): [string, string][] => {
    const next = stems[place + 1] ?? "";
    return words.includes(word) && words.includes(next) ? [[word, next]] : [];
  });
  const isCompounded = ({ asked, told }: Sense): boolean =>
    asked === told &&
    found.some(({ sense, at, length }) => sense.asked === asked && words.includes(stems[at + length] ?? ""));
  const needs = {
    own,
    senses: kept.map((sense) => (isCompounded(sense) ? { ...sense, reach: COMPOUND_REACH } : sense)),
    words,
    pairs,
    asked: stems,
    freeOf,
    wantsValue,
    isWith: tokens.includes("with") || tokens.at(-1) === "on",
  };
  return isEmpty(needs) ? { ...needs, senses: [...named], words: named.size > 0 ? [] : said.slice(-1) } : needs;
}

/** "How much does it weigh?" asks for a mass, and for no number besides. */
function isImplied(sense: Sense, senses: readonly Sense[], absorbed: readonly string[]): boolean {
  if (!sense.measure && sense.asked.some((phrase) => absorbed.includes(phrase) && !sense.absorbs?.includes(phrase)))
    return true;
  const isVague = ["number", "tally", "extent", "material"].includes(sense.measure ?? "") || sense.opens === true;
  return (
    isVague && senses.some((other) => other !== sense && other.measure !== undefined && other.measure !== "material")
  );
}

export function isEmpty({ senses, words, freeOf }: Needs): boolean {
  return senses.length + words.length + freeOf.length === 0;
}
