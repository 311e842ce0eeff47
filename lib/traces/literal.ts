/**
 * What stands before a letter. Text in two elements is `touching` or `apart`, and a quote may have a space there or
 * not. No quote runs over a `break`.
 */
export type Joint = "none" | "touching" | "apart" | "space" | "break";

/** A text with its case folded and its white space taken out, and what each letter stood after. */
export interface Letters {
  folded: string;
  joints: Joint[];
  /** Each letter's place in the text as written. */
  places: number[];
}

export interface Span {
  start: number;
  end: number;
}

const DIGIT = /\p{Nd}/u;
/** Scripts without spaces have no word ends to respect. */
const SPACED_LETTER = /[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{M}]/u;

export function lettersOf(text: string, first: Joint = "break"): Letters {
  const letters: Letters = { folded: "", joints: [], places: [] };
  for (const { 0: word, index } of text.matchAll(/\S+/g)) {
    let [joint, place] = [letters.folded === "" ? first : "space", index];
    for (const letter of word) {
      const folded = letter === "ς" ? "σ" : letter.toLowerCase();
      letters.folded += folded;
      for (let unit = 0; unit < folded.length; unit += 1) {
        letters.joints.push(joint);
        letters.places.push(place);
        joint = "none";
      }
      place += letter.length;
    }
  }
  return letters;
}

function spacesAgree(text: Letters, quote: Letters, start: number): boolean {
  return quote.joints.every((wanted, offset) => {
    const [at, joint] = [start + offset, text.joints[start + offset]];
    if (offset === 0 || joint === "touching") return true;
    if (joint !== "apart") return joint === wanted;
    return wanted === "space" || !/^\p{Nd}{2}$/u.test(text.folded.slice(at - 1, at + 1));
  });
}

/** The few letters from `from` to `to` as they read, with a space wherever they do not touch. */
function reading({ folded, joints }: Letters, from: number, to: number): string {
  let text = "";
  for (let at = Math.max(from, 0); at < Math.min(to, folded.length); at += 1) {
    const gap = { none: "", touching: "", space: " ", apart: "\n", break: "\n" }[joints[at] ?? "break"];
    text += (at === from ? "" : gap) + folded.charAt(at);
  }
  return text;
}

/** Whether the place before letter `at` lies inside a word or a number. */
function cutsThrough(text: Letters, at: number): boolean {
  const [before, after] = [text.folded.charAt(at - 1), text.folded.charAt(at)];
  const isWordy = (letter: string): boolean => SPACED_LETTER.test(letter) || DIGIT.test(letter);
  if (text.joints[at] === "none" && SPACED_LETTER.test(before) && isWordy(after)) return true;
  if (text.joints[at] === "none" && DIGIT.test(before) && SPACED_LETTER.test(after)) return true;
  const [left, whole] = [reading(text, at - 5, at), reading(text, at - 5, at + 5)];
  const right = whole.slice(left.length);
  if (/\p{Nd}[.,'’]$/u.test(left)) return /^\p{Nd}/u.test(right);
  if (/\p{Nd}$/u.test(left) && /^[.,'’]?\p{Nd}/u.test(right)) return true;
  // Thousands that are set off by a space, as in "1 299,00".
  return /(?<![\d.,])\d{1,3}$/.test(left) && /^ \d{3}(?!\d)/.test(right);
}

/** Every place where the quote stands, with letter case and white space folded and nothing else. */
export function findLiterally(text: Letters, written: string): Span[] {
  const quote = lettersOf(written);
  const spans: Span[] = [];
  if (quote.folded === "") return spans;
  for (
    let start = text.folded.indexOf(quote.folded);
    start >= 0;
    start = text.folded.indexOf(quote.folded, start + 1)
  ) {
    const end = start + quote.folded.length;
    if (spacesAgree(text, quote, start) && !cutsThrough(text, start) && !cutsThrough(text, end)) {
      spans.push({ start, end });
    }
  }
  return spans;
}

export function holdsLiterally(text: string, quote: string): boolean {
  return findLiterally(lettersOf(text), quote).length > 0;
}
