import { findPrices } from "@/lib/extract/price";
import { ENGLISH, type Sense, TERMS } from "@/lib/lexicon/questions";
import { holdsMeasure, isCount, isUnit } from "./measures";
import { around, distance, type Reading } from "./reading";
import { holdsAny, placesOf, stem } from "./tokens";

export const BESIDE = 4;
/** In words. A short line is about one thing. */
export const SHORT_LINE = 8;
const FURTHEST_OWNER = 6;
const FILLER = new Set(ENGLISH.filler);
const OF_WHOLE = new Set(TERMS.ofWhole);
/** Kinds of value that a part may have as well as the whole. */
const OWNED = ["length", "size", "extent", "mass", "amount", "power", "colour"];
const NEAR_THEIR_WORD = [...OWNED, "time", "digit"];

/** A word that names no thing. */
export function isPlain(token: string): boolean {
  return token.length < 3 || /^\d/.test(token) || FILLER.has(token) || OF_WHOLE.has(token) || isUnit(token);
}

/** "Screen size", "the strap is 2 cm wide" and "a 2 m long cable" measure a part, which tells nothing of the whole. */
function isOfWhole(reading: Reading, at: number, { told = [] }: Sense, own: ReadonlySet<string>): boolean {
  const { tokens, clauses, labelLength, head, passage } = reading;
  const isOwn = (token: string): boolean => own.has(stem(token));
  const isOther = (token: string): boolean => !isPlain(token) && !isOwn(token) && !holdsAny([token], told);
  const isRow = at < labelLength || passage.text !== reading.value || tokens.length - labelLength <= SHORT_LINE;
  if (isRow && head.some(isOther)) return false;
  if (at < labelLength) return true;
  const before = tokens.filter(
    (_, place) => place < at && place >= at - FURTHEST_OWNER && clauses[place] === clauses[at],
  );
  const subject = before.findLast((token) => isOther(token) || isOwn(token) || /^(?:it|they|this)$/.test(token));
  const next =
    clauses[at + 1] === clauses[at] && (at === labelLength || isUnit(tokens[at - 1] ?? ""))
      ? (tokens[at + 1] ?? "")
      : "";
  return !isOther(subject ?? "") && !isOther(next);
}

/** "X", "H" and "W" mean a measure only among figures. */
function isSign({ text, tokens }: Reading, at: number): boolean {
  if (tokens[at] === "x") return /(?:\d\d|[2-9])\D{0,6}[x×*] ?\D?\d/i.test(text) && !/pixels|\d ?px/.test(text);
  return /\d|^inch|^cm/.test(`${tokens[at - 1] ?? ""}${tokens[at + 1] ?? ""}`) && !/\d ?h \d+ ?m/.test(text);
}

/** A list is told by a label that says little else, or by a line that opens with it: "Set includes …". */
function listPlaces({ tokens, clauses, labelLength, head, value }: Reading, told: readonly string[]): number[] {
  const labels = !head.some(
    (word) =>
      !isPlain(word) &&
      !holdsAny(
        [word],
        told.flatMap((each) => each.split(" ")),
      ),
  );
  return told.flatMap((phrase) =>
    placesOf(tokens, phrase).flatMap(({ at, length }) => {
      const isLabel = at < labelLength && at >= labelLength - head.length && labels && !/\d/.test(head.join(""));
      const isRow = at === labelLength && tokens.length > at + length && tokens.length <= at + length + 2;
      const opens =
        length > 1 && at >= labelLength && at - labelLength <= SHORT_LINE && clauses[at + length] === clauses[at];
      return (isLabel && findPrices(value).length === 0) || (isRow && !/^includ/.test(phrase)) || opens ? [at] : [];
    }),
  );
}

/** "Two deep pockets" and "Number of pieces: 500" count a thing. "Blade sweep: 1250 mm" does not. */
function isCounted({ tokens, clauses, labelLength, head }: Reading, parts: readonly number[]): boolean {
  const countsAt = (place: number): boolean =>
    isCount(tokens[place] ?? "") &&
    !isUnit(tokens[place + 1] ?? "") &&
    !(tokens[place + 1] === "x" && isCount(tokens[place + 2] ?? ""));
  const named = parts.map((at) => tokens[at]);
  const isItsLabel = head.every((word, place) => isPlain(word) || named.includes(word) || head[place - 1] === "per");
  const opening = tokens.findIndex((token, place) => place >= labelLength && (isCount(token) || !isPlain(token)));
  return parts.some((at) =>
    at < labelLength
      ? isItsLabel && countsAt(opening)
      : [1, 2, 3].some(
          (back) =>
            clauses[at - back] === clauses[at] &&
            countsAt(at - back) &&
            !tokens.slice(at - back + 1, at).some((token) => FILLER.has(token)),
        ),
  );
}

/** With no word for the measure, its value must stand beside the thing that was asked about. */
function isBesidePart(sense: Sense, reading: Reading, parts: readonly number[]): boolean {
  const { measure = "", dimension, told = [] } = sense;
  const { text, tokens, labelLength, head } = reading;
  const otherSides = TERMS.dimensions.filter((word) => !told.includes(word));
  if (dimension && measure !== "size" && holdsAny(tokens, otherSides) && !holdsMeasure(text, "time")) return false;
  const named = parts.map((at) => tokens[at]);
  const others = head.filter((word) => !isPlain(word) && !named.includes(word));
  const reach = tokens.length <= 2 * SHORT_LINE && dimension ? 2 * SHORT_LINE : BESIDE;
  return parts.some(
    (at) =>
      (at >= labelLength || others.length <= Number(measure === "material")) &&
      holdsMeasure(around(reading, at, reach), measure),
  );
}

/** Where the passage meets a sense; null where it does not. `parts` are the places of the question's other words. */
export function placesFor(
  sense: Sense,
  reading: Reading,
  parts: readonly number[],
  own: ReadonlySet<string>,
): number[] | null {
  const { told = [], measure = "", rivals = [], shape } = sense;
  const { text, tokens } = reading;
  if (!holdsMeasure(text, measure) || holdsAny(tokens, rivals) || (shape && !new RegExp(shape, "i").test(text)))
    return null;
  if (measure === "place" || (shape && told.length === 0)) return [];
  if (measure === "tally") return isCounted(reading, parts) ? [] : null;
  const [isOwned, isWhole] = [OWNED.includes(measure), parts.length === 0];
  if (isOwned && isWhole && holdsAny(tokens, TERMS.packaging)) return null;
  if (measure === "extent" && isWhole && !holdsMeasure(text, "length")) return null;
  const found =
    measure === "list"
      ? listPlaces(reading, told)
      : told.flatMap((phrase) => placesOf(tokens, phrase).map(({ at }) => at));
  // Two sides give no height, and no depth.
  const crosses = tokens.filter((token) => token === "x").length;
  const lacksSide = (crosses > 0 ? crosses + 1 : (text.match(/\d[\d.,]*/g) ?? []).length) < (sense.sides ?? 0);
  const places = found.filter(
    (at) =>
      (tokens[at]?.length !== 1 || isSign(reading, at)) &&
      !(lacksSide && /^(?:dimension|measur|x$)/.test(tokens[at] ?? "")) &&
      (!NEAR_THEIR_WORD.includes(measure) ||
        holdsMeasure(
          around(reading, at, tokens[at]?.length === 1 ? 2 * BESIDE : BESIDE + Number(measure === "time")),
          measure,
        )) &&
      (!isOwned ||
        (isWhole
          ? isOfWhole(reading, at, sense, own)
          : parts.some((part) => distance(reading, at, part) <= SHORT_LINE))),
  );
  if (places.length > 0) return places;
  return (told.length === 0 || isOwned) && isBesidePart(sense, reading, parts) ? [] : null;
}
