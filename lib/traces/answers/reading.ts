import { foldWords } from "@/lib/lexicon/phrases";
import type { Passage } from "../passages";
import { isUnit } from "./measures";
import { stem, tokensOf } from "./tokens";

/** A passage behind its labels, in words. A "place" is the index of one of them. */
export interface Reading {
  passage: Passage;
  /** The labels, then the text. */
  text: string;
  tokens: string[];
  stems: string[];
  /** The number of each word's clause. */
  clauses: number[];
  labelLength: number;
  /** The words of the label nearest to the value. */
  head: string[];
  value: string;
}

/** A heading that speaks for every line of the list under it. */
export const CONTENTS = /^.{0,12}\b(?:in the box|included|includes|contents)\W*$/i;
/** A heading that says nothing of what stands under it. */
const SECTION =
  /^(?:(?:product|item|key|more|general|technical|quick|additional|details?|description|specifications?|specs|features|overview|information|info|specifics|about|this|the)(?: |$))*$/;
const INLINE_LABEL = /^(?:([^:：]{2,40})[:：]\s*|(\p{L}+(?: \p{L}+){0,3}) [-–] )(?=\S)/u;
const LABEL_REACH = 16;
const CLAUSE_END = /[,;:](?=\s)|[()•|]|\s[-–—]\s/;

export function labelOf({ label }: Passage): string {
  return SECTION.test(foldWords(label)) || !/^[^-•*].*\p{L}/u.test(label) ? "" : label.replace(/\s*:$/, "");
}

export function read(passage: Passage): Reading {
  const outer = labelOf(passage) || (CONTENTS.test(passage.under) ? passage.under : "");
  const [opening = "", beforeColon, beforeDash] = INLINE_LABEL.exec(passage.text) ?? [];
  const inline = beforeColon ?? beforeDash ?? "";
  const head = tokensOf(inline || outer);
  // In "Weight (kg): 2" the unit stands in the label.
  const unit = head.length > 1 ? head.findLast((word) => isUnit(word)) : undefined;
  const bare = passage.text.slice(opening.length);
  const value = unit && /^\d[\d.,]*$/.test(bare) ? `${bare} ${unit}` : bare;
  const pieces = [outer, inline, ...value.split(CLAUSE_END)].map(tokensOf);
  const tokens = pieces.flat();
  return {
    passage,
    text: `${outer && `${outer}: `}${opening}${value}`,
    tokens,
    stems: tokens.map(stem),
    clauses: pieces.flatMap((words, clause) => words.map(() => clause)),
    labelLength: pieces.slice(0, 2).flat().length,
    head,
    value,
  };
}

/** The words within reach of a place. A label reaches the start of its value. */
export function around({ tokens, labelLength }: Reading, at: number, reach: number): string {
  const to = at < labelLength ? labelLength + 3 * reach : at + reach + 2;
  return tokens
    .slice(Math.max(at - reach, 0), to)
    .join(" ")
    .replace(/(?<=\d)dot/g, ".");
}

/** A label stands beside every word of a value of ordinary length. */
export function distance({ labelLength }: Reading, a: number, b: number): number {
  return Math.min(a, b) < labelLength
    ? Math.max(0, a - labelLength - LABEL_REACH, b - labelLength - LABEL_REACH)
    : Math.abs(a - b);
}
