import { TERMS } from "@/lib/lexicon/questions";
import type { Finding } from "../findings";
import type { Passage } from "../passages";
import { holdsMeasure } from "./measures";
import { isEmpty, type Needs } from "./needs";
import { around, distance, labelOf, type Reading, read } from "./reading";
import { BESIDE, isPlain, placesFor, SHORT_LINE } from "./sense-places";
import { holdsAny, stem, tokensOf } from "./tokens";

/** Words that belong together stand within so many of each other. */
const MOST_APART = 12;
const LONGEST_VALUE = 20;
/** In a longer sentence, one word is as likely to be used of something else. */
const LONGEST_MENTION = 45;
const LONGEST_CAPTION = 50;
/** The shop says "we". Whoever says "I" is a customer. */
const CUSTOMER = /(?:^|\s)(?:I(?:['’](?:m|ve|d))? \p{Ll}|[Mm]y \p{Ll})/u;
const LEAVES_OUT = ["no", "without", "free of", "free from", "zero", "non", "not contain", "contains", "contain"];

export interface Match {
  passage: Passage;
  /** Lower is better. */
  rank: number;
}

function isLeftOut(word: string, { tokens, stems }: Reading): boolean {
  return stems.some(
    (own, at) =>
      own === word &&
      (tokens.slice(at + 1, at + 5).includes("free") || holdsAny(tokens.slice(Math.max(at - 6, 0), at), LEAVES_OUT)),
  );
}

/** "What fuel?" is told by "Fuel: petrol", by "Fuel petrol" or by a figure beside the word, and by no mere mention. */
function givesValue(reading: Reading, places: readonly number[]): boolean {
  const { tokens, labelLength, head, passage } = reading;
  const named = places.map((at) => tokens[at]);
  const others = (words: string[]): number => words.filter((word) => !isPlain(word) && !named.includes(word)).length;
  if (places.some((at) => at < labelLength)) return passage.label.endsWith("?") || others(head) <= 1;
  const isRow =
    tokens.length - labelLength <= BESIDE + 1 &&
    others(tokens.slice(labelLength)) > 0 &&
    !tokens.slice(labelLength).some((word) => /^(?:an?|the|with|your?|to)$/.test(word));
  return isRow || places.some((at) => /\d/.test(around(reading, at, BESIDE - 1)));
}

/** How far apart the needed words stand; null when the passage lacks any. */
function spreadIn(reading: Reading, needs: Needs): number | null {
  const { senses, words, freeOf, wantsValue, isWith, pairs = [], own = new Set() } = needs;
  const { stems, tokens } = reading;
  const placesOfWord = (word: string): number[] => stems.flatMap((each, at) => (each === word ? [at] : []));
  const ofWords = words.map(placesOfWord);
  if (ofWords.some((places) => places.length === 0) || !freeOf.every((word) => isLeftOut(word, reading))) return null;
  const isApart = ([a, b]: [string, string]): boolean =>
    !placesOfWord(a).some((at) => placesOfWord(b).some((other) => distance(reading, at, other) <= BESIDE));
  if (pairs.some(isApart)) return null;
  const plain = senses.filter(({ measure }) => !measure).map((sense) => placesFor(sense, reading, [], own));
  const parts = [...ofWords, ...plain].flatMap((places) => places ?? []);
  const measured = senses.filter(({ measure }) => measure).map((sense) => placesFor(sense, reading, parts, own));
  const all = [...ofWords, ...plain, ...measured];
  if (all.includes(null)) return null;
  const isUndone = (at: number): boolean => stems[at - 1] === "without" || tokens[at + 1] === "off";
  if (isWith && wantsValue && parts.some(isUndone)) return null;
  if (wantsValue && senses.every(({ asked, told }) => asked === told) && !givesValue(reading, parts)) return null;
  const [first = [0], ...rest] = all.filter((places): places is number[] => Boolean(places?.length));
  const spreadFrom = (at: number): number =>
    Math.max(0, ...rest.map((places) => Math.min(...places.map((other) => distance(reading, at, other)))));
  const spread = Math.min(...first.map(spreadFrom));
  return spread <= Math.min(MOST_APART, ...senses.map(({ reach = MOST_APART }) => reach)) ? spread : null;
}

export function isStatement({ isCaption, text }: Passage): boolean {
  // A link or a heading only names its subject, unless it holds a value: "Express (€9.90)", "Colour: Ink".
  return (
    (!isCaption || (/\d|\w: \w/.test(text) && text.length <= LONGEST_CAPTION && !/\(\d+\)$/.test(text))) &&
    !/[?？:›>]$|©|^\d\.$/.test(text) &&
    !CUSTOMER.test(text)
  );
}

/** The site speaks of itself: its cookies, its credit card, its rankings. */
function isSiteTalk({ tokens }: Reading, { words, senses, own }: Needs): boolean {
  const isAsked = (phrase: string): boolean =>
    tokensOf(phrase).every((word) => words.includes(stem(word)) || own?.has(stem(word))) ||
    senses.some(({ told = [] }) => told.includes(phrase));
  return TERMS.siteTalk.some((phrase) => holdsAny(tokens, [phrase]) && !isAsked(phrase));
}

/** Null when the passage does not tell what is needed. A row comes before a sentence, and a short one before a long. */
function rankOf(reading: Reading, needs: Needs): number | null {
  const spread = spreadIn(reading, needs);
  if (spread === null || isSiteTalk(reading, needs)) return null;
  const { passage, tokens, labelLength, head } = reading;
  const { words, senses } = needs;
  const isNeeded = (word: string): boolean =>
    words.includes(stem(word)) ||
    senses.some(({ told = [] }) =>
      holdsAny(
        [word],
        told.flatMap((t) => t.split(" ")),
      ),
    );
  const isAnswer = passage.label.endsWith("?");
  const others = head.filter((word) => !isPlain(word) && !isNeeded(word) && !needs.own?.has(stem(word))).length;
  if (labelOf(passage) !== "" && spreadIn(read({ ...passage, label: "" }), needs) === null) {
    // The answer to a question of two parts may begin with the other part.
    if (isAnswer && tokens.slice(0, labelLength).includes("and")) return null;
    // Under a heading, a long text may be about anything, and so may any text under a long heading.
    const isLong = tokens.length - labelLength > LONGEST_VALUE && !senses.some(({ measure }) => measure === "list");
    if (!isAnswer && (isLong || (others > 2 && passage.label === passage.under))) return null;
  }
  const own = tokensOf(passage.text);
  const isLabelled = !isAnswer && head.some(isNeeded);
  const isMention = words.length + senses.length === 1 && !senses[0]?.measure && !isLabelled && !isAnswer;
  if (isMention && own.length > LONGEST_MENTION) return null;
  // The bare word "Warranty" is a tab or a link, and one with a term says more than one without.
  const lacksValue = senses.some(({ value }) => value && !holdsMeasure(reading.text, value));
  if (lacksValue && own.length <= 2 && !/^(?:yes|no)$/.test(own[0] ?? "")) return null;
  if (lacksValue && own.length > MOST_APART && !isAnswer) return null;
  const isRow = own.length < SHORT_LINE && own.slice(0, 2).some(isNeeded);
  const closeness = isLabelled ? Math.min(others, 2) : isRow ? 0 : 2;
  // The shopper's own word is surer than one that is like it.
  const isReworded = senses.some(
    ({ asked, told }) => asked === told && !reading.stems.some((word) => needs.asked?.includes(word) && !isPlain(word)),
  );
  return (
    3 * Number(lacksValue) +
    2 * Number(isReworded) +
    closeness +
    Number(spread > BESIDE) +
    Number(passage.isCaption) +
    Number(tokens.length > 30) / 2
  );
}

/** The passages that hold all that is needed, the best first. */
export function searchPassages(passages: readonly Passage[], needs: Needs): Match[] {
  if (isEmpty(needs)) return [];
  return passages
    .filter(isStatement)
    .flatMap((passage) => {
      const rank = rankOf(read(passage), needs);
      return rank === null ? [] : [{ passage, rank }];
    })
    .sort((a, b) => a.rank - b.rank);
}

export function findingOf(passage: Passage, origin: Pick<Finding, "source" | "url">): Finding {
  const { text, label } = passage.written ?? passage;
  return { value: text, ...origin, ...(labelOf(passage) && { note: `Under “${label.replace(/\s*[:：]$/, "")}”` }) };
}

/** The first passage, and the next one that says something more. */
export function firstTwo(passages: readonly Passage[]): Passage[] {
  const [first] = passages;
  const said = new Set(tokensOf(first?.text ?? "").map(stem));
  const second = passages.find(({ text }) => tokensOf(text).some((word) => !said.has(stem(word))));
  return [first ?? [], second ?? []].flat();
}
