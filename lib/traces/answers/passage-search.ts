import type { Sense } from "@/lib/lexicon/questions";
import type { Finding } from "../findings";
import type { Passage } from "../passages";
import { holdsMeasure } from "./measures";
import { isEmpty, type Needs } from "./needs";
import { holdsAny, placesOf, stem, tokensOf } from "./tokens";

/** Words that belong together stand within so many of each other. */
const MOST_APART = 12;
const BESIDE = 4;
const SHORT_ROW = 7;
const LONGEST_VALUE = 20;
/** A heading that speaks for every line of the list under it. */
export const CONTENTS = /^.{0,12}\b(?:in the box|included|includes|contents)\W*$/i;
const LONGEST_CAPTION = 50;
/** The shop says "we". Whoever says "I" is a customer. */
const CUSTOMER = /(?:^|\s)(?:I(?:['’](?:m|ve|d))? \p{Ll}|[Mm]y \p{Ll})/u;
const OF_PACKAGING = [
  "package*",
  "packag*",
  "shipping",
  "parcel",
  "carton",
  "boxed",
  "box dimensions",
  "verpackung",
  "emballage",
  "colis",
  "model is",
  "model wears",
];
const DIMENSIONS = ["height", "tall", "width", "wide", "depth", "deep", "length", "long", "thick*", "diameter"];
const MEASURED_NOUN = /^(?:sizes?|dimensions?|height|width|depth|length|weight)$/;
const OF_WHOLE = [
  "product",
  "item",
  "overall",
  "total",
  "assembled",
  "finished",
  "approx",
  "external",
  "inches",
  "specifications",
];
const LEAVES_OUT = ["no", "without", "free of", "free from", "zero", "non", "not contain", "contains", "contain"];

interface Reading {
  passage: Passage;
  /** The label, then the text. */
  text: string;
  tokens: string[];
  stems: string[];
  labelLength: number;
}

function read(passage: Passage): Reading {
  const [, inline = ""] = /^([^:：]{2,40})[:：]\s*\S/.exec(passage.text) ?? [];
  const label = passage.label || (CONTENTS.test(passage.under) ? passage.under : "");
  const text = label ? `${label.replace(/:$/, "")}: ${passage.text}` : passage.text;
  const tokens = tokensOf(text);
  return { passage, text, tokens, stems: tokens.map(stem), labelLength: tokensOf(`${label} ${inline}`).length };
}

function around({ tokens }: Reading, at: number, reach = BESIDE): string {
  return tokens
    .slice(Math.max(at - reach, 0), at + reach + 2)
    .join(" ")
    .replaceAll("dot", ".");
}

/** "Screen size" and "Inner leg length" measure a part, which answers nothing about the whole. */
function isOfWhole({ text, tokens }: Reading, at: number, own: ReadonlySet<string>): boolean {
  const [before = "", word = "", after = ""] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (word === "x") return /(?:\d\d|[2-9])\D{0,5}x ?\D?\d/i.test(text);
  if (word.length === 1) return /\d/.test(before + after) && !/\dh \d+m/.test(text);
  if (word === "size" && at > 3) return false;
  return (
    !MEASURED_NOUN.test(word) ||
    before.length <= 3 ||
    /\d/.test(before) ||
    OF_WHOLE.includes(before) ||
    own.has(stem(before))
  );
}

/** A list is told by its label, or by a line that opens with it: "Set includes …". */
function listPlaces({ tokens, labelLength }: Reading, told: readonly string[]): number[] {
  return told.flatMap((phrase) =>
    placesOf(tokens, phrase).flatMap(({ at, length }) => {
      const isLabel =
        at < labelLength && labelLength <= length + 3 && !/\d/.test(tokens.slice(0, labelLength).join(""));
      const isRow = at === labelLength && tokens.length > at + length && tokens.length <= at + length + 3;
      return isLabel || isRow || (length > 1 && at - labelLength <= 8) ? [at] : [];
    }),
  );
}

/** Where the passage meets a sense; null where it does not. `parts` are the places of the question's other words. */
function placesFor(
  sense: Sense,
  reading: Reading,
  parts: readonly number[],
  own: ReadonlySet<string>,
): number[] | null {
  const { told = [], measure = "", rivals = [] } = sense;
  const { text, tokens, labelLength } = reading;
  if (!holdsMeasure(text, measure) || holdsAny(tokens, rivals)) return null;
  if (measure === "place") return [];
  const isExtent = sense.dimension || measure === "mass";
  if (
    isExtent &&
    parts.length === 0 &&
    (holdsAny(tokens, OF_PACKAGING) || (measure === "extent" && !holdsMeasure(text, "length")))
  )
    return null;
  const isNear = (at: number, reach: number): boolean =>
    at < labelLength || holdsMeasure(around(reading, at, reach), measure) || (isExtent && /\d ?["”″]/.test(text));
  const found =
    measure === "list"
      ? listPlaces(reading, told)
      : told.flatMap((phrase) => placesOf(tokens, phrase).map(({ at }) => at));
  // Two sides give no height, and no depth.
  const lacksSide =
    told.includes("dimension*") &&
    /^how (?:tall|deep)/.test(sense.asked[0] ?? "") &&
    (text.match(/\d[\d.,]*/g) ?? []).length < 3;
  const places = found
    .filter((at) => !(lacksSide && /^(?:dimension|measur)/.test(tokens[at] ?? "")))
    .filter((at) =>
      isExtent ? parts.length > 0 || isOfWhole(reading, at, own) : measure !== "time" || isNear(at, 2 * BESIDE),
    );
  if (places.length > 0) return places;
  if (told.length > 0 && !isExtent) return null;
  // With no word of its own, the value must stand beside the thing that was asked about.
  const isOtherDimension = sense.dimension && holdsAny(tokens, DIMENSIONS) && !holdsMeasure(text, "time");
  return !isOtherDimension && parts.some((at) => isNear(at, BESIDE)) ? [] : null;
}

function isLeftOut(word: string, { tokens, stems }: Reading): boolean {
  return stems.some(
    (own, at) =>
      own === word &&
      (tokens.slice(at + 1, at + 5).includes("free") || holdsAny(tokens.slice(Math.max(at - 6, 0), at), LEAVES_OUT)),
  );
}

/** How far apart the needed words stand; null when the passage lacks any. */
function spreadIn(
  reading: Reading,
  { senses, words, freeOf, wantsValue, isWith, own = new Set() }: Needs,
): number | null {
  const { stems, labelLength } = reading;
  const ofWords = words.map((word) => stems.flatMap((own, at) => (own === word ? [at] : [])));
  if (ofWords.some((places) => places.length === 0) || !freeOf.every((word) => isLeftOut(word, reading))) return null;
  const plain = senses.filter(({ measure }) => !measure).map((sense) => placesFor(sense, reading, [], own));
  const parts = [...ofWords, ...plain].flatMap((places) => places ?? []);
  const measured = senses.filter(({ measure }) => measure).map((sense) => placesFor(sense, reading, parts, own));
  const all = [...ofWords, ...plain, ...measured];
  if (all.includes(null)) return null;
  const isUndone = (at: number): boolean => stems[at - 1] === "without" || reading.tokens[at + 1] === "off";
  if (isWith && wantsValue && parts.some(isUndone)) return null;
  const isLabelled = parts.some((at) => at < labelLength);
  if (
    wantsValue &&
    measured.length === 0 &&
    senses.length === 0 &&
    !isLabelled &&
    !parts.some((at) => /\d/.test(around(reading, at)))
  )
    return null;
  const [first = [0], ...rest] = all.filter((places): places is number[] => Boolean(places?.length));
  const spreadFrom = (at: number): number =>
    Math.max(
      0,
      ...rest.map((places) =>
        Math.min(...places.map((other) => (other < labelLength || at < labelLength ? 0 : Math.abs(other - at)))),
      ),
    );
  const spread = Math.min(...first.map(spreadFrom));
  return spread <= MOST_APART ? spread : null;
}

function isStatement({ isCaption, text }: Passage): boolean {
  // A link or a heading only names its subject, unless it holds a figure: "Express (€9.90)".
  return (
    (!isCaption || (/\d/.test(text) && text.length <= LONGEST_CAPTION && !/\(\d+\)$/.test(text))) &&
    !/[?？:›>]$|©|^\d\.$/.test(text) &&
    !CUSTOMER.test(text)
  );
}

/** The passages that hold all that is needed, the best first: a labelled value, then the nearest to the top. */
export function searchPassages(passages: readonly Passage[], needs: Needs): Passage[] {
  if (isEmpty(needs)) return [];
  return passages
    .filter(isStatement)
    .map(read)
    .flatMap((reading) => {
      const spread = spreadIn(reading, needs);
      if (spread === null) return [];
      const { passage, tokens, labelLength } = reading;
      const label = tokens.slice(0, labelLength);
      const isAsked = passage.label.endsWith("?");
      const standsAlone = passage.label === "" || spreadIn(read({ ...passage, label: "" }), needs) !== null;
      // The answer to a question of two parts may begin with the other part.
      if (isAsked && !standsAlone && label.includes("and")) return [];
      // Under a heading, a long text may be about anything.
      if (
        !isAsked &&
        !standsAlone &&
        tokens.length - labelLength > LONGEST_VALUE &&
        !needs.senses.some(({ measure }) => measure === "list")
      )
        return [];
      const names = (words: string[]): boolean =>
        needs.words.some((word) => words.map(stem).includes(word)) ||
        needs.senses.some(({ told = [] }) => holdsAny(words, told));
      const own = tokensOf(passage.text);
      const isRow = own.length <= SHORT_ROW && names(own.slice(0, 2));
      const closeness = isRow ? 0 : !isAsked && names(label) ? Number(label.length > 2) : 2;
      // The bare word "Warranty" is a tab or a link, and one with a term says more than one without.
      const lacksValue = needs.senses.some(({ value }) => value && !holdsMeasure(reading.text, value));
      if (lacksValue && own.length <= 2) return [];
      const rank =
        3 * Number(lacksValue) +
        closeness +
        Number(spread > BESIDE) +
        Number(passage.isCaption) +
        Number(tokens.length > 30) / 2;
      return [{ passage, rank }];
    })
    .sort((a, b) => a.rank - b.rank)
    .map(({ passage }) => passage);
}

export function findingOf({ text, label }: Passage, origin: Pick<Finding, "source" | "url">): Finding {
  return { value: text, ...origin, ...(label && { note: `Under “${label.replace(/:$/, "")}”` }) };
}
