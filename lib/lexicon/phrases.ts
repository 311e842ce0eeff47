/**
 * The phrases of one concept, by language code. `word*` also matches any ending of its last word. `=word` matches only
 * a text that says nothing else. `!some words` never counts as a match, though it holds one of the phrases.
 */
export type PhraseList = Readonly<Record<string, readonly string[]>>;

export interface PhraseMatcher {
  /** The text holds one of the phrases as whole words. */
  within(text: string): boolean;
  /** The text is one of the phrases, apart from punctuation, symbols and numbers around it. */
  equals(text: string): boolean;
}

/** Scripts that are written without spaces, or that attach particles to a word's end. */
const UNSPACED_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Thai}]/u;
/** From Greek to Thai, and the scripts of East Asia. None of these letters folds to a Latin one. */
const BEYOND_LATIN = /[\u0388-\u0e7f\u3041-\u30ff\u4e00-\u9fff\uac00-\ud7a3]/;
/** Arabic and Hebrew join "and", "the", "to" and the like to the front of a word. */
const JOINED_PARTICLES = /^(?:[وف]?(?:[بك]?ال|لل|[بلك])?|ו?ש?[בלמכ]?ה?)$/;
const LONGEST_PARTICLES = 4;

/** Accents, Hebrew and Arabic vowel points and the nukta, which writers may leave out. Thai and Hindi vowels stay. */
const OPTIONAL_MARKS = /[\u0300-\u036f\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u065f\u0670\u093c]|\u0640/g;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;
/** Anything but letters with their marks, and numbers. */
const GAP = /(?:[^\p{L}\p{M}\p{N}]\p{M}*)+|^\p{M}+/gu;
/** Arabic, Persian, Devanagari and Thai digits. A zero's code ends in 0, but in 6 for Devanagari. */
const NATIVE_DIGIT = /[٠-٩۰-۹०-९๐-๙]/g;

/** Letters that Unicode does not decompose, and that people and addresses write either way. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ı: "i",
  ß: "ss",
  ł: "l",
  đ: "d",
  œ: "oe",
  ς: "σ",
  "\u06cc": "\u064a", // Persian yeh
  "\u0649": "\u064a", // alef maksura
  "\u06a9": "\u0643", // Persian kaf
  "\u0629": "\u0647", // teh marbuta
  "\u06d5": "\u0647", // heh that bore a hamza
  "\u0901": "\u0902", // chandrabindu
};
const VARIANT_LETTER = new RegExp(Object.keys(PLAIN_LETTERS).join("|"), "g");

/** A label is held against one meaning after another, so its folded form is kept for a while. */
const folded = new Map<string, string>();
const [MOST_KEPT, LONGEST_KEPT] = [2000, 200];

/** Folds letter case, accents and punctuation, so that "add-to-cart" and "ADD TO CART!" read alike. */
export function foldWords(text: string): string {
  if (text.length > LONGEST_KEPT) return fold(text);
  if (folded.size >= MOST_KEPT) folded.clear();
  const words = folded.get(text) ?? fold(text);
  folded.set(text, words);
  return words;
}

function fold(text: string): string {
  if (!/[^ -~]/.test(text))
    return text
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, " ")
      .trim();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(OPTIONAL_MARKS, "")
    .replace(INVISIBLE, "")
    .normalize("NFC")
    .replace(VARIANT_LETTER, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(NATIVE_DIGIT, (digit) => String((digit.charCodeAt(0) - (/[०-९]/.test(digit) ? 6 : 0)) % 16))
    .replace(GAP, " ")
    .trim();
}

interface Phrase {
  words: string;
  anyEnding: boolean;
  onlyAlone: boolean;
  unspaced: boolean;
}

const [ANY_TEXT, OTHER_SCRIPT] = ["any text", "other script"];

/** What a text must have for a phrase to matter to it. */
function cueOf(written: string): string {
  if (BEYOND_LATIN.test(written)) return OTHER_SCRIPT;
  const initial = written.charAt(written.startsWith("=") ? 1 : 0);
  return initial >= "a" && initial <= "z" ? initial : ANY_TEXT;
}

/** Plain string search: compiling each list into one pattern cost a short run more than all of its matching. */
export function phraseMatcher(...lists: PhraseList[]): PhraseMatcher {
  const byInitial = new Map<string, Phrase[]>();
  const anywhere: string[] = [];
  const exceptions: string[] = [];
  // A phrase is folded only once a text has a word with its initial or, beyond the Latin script, any such letter.
  const waiting = new Map<string, Set<string>>();
  for (const phrases of lists.flatMap((list) => Object.values(list))) {
    for (const written of phrases) {
      const cue = cueOf(written);
      waiting.set(cue, (waiting.get(cue) ?? new Set<string>()).add(written));
    }
  }
  learnOn(ANY_TEXT);

  function learnOn(cue: string): void {
    waiting.get(cue)?.forEach(learn);
    waiting.delete(cue);
  }

  function learn(written: string): void {
    for (const words of spellingsOf(fold(written))) {
      if (written.startsWith("!")) {
        exceptions.push(words);
        continue;
      }
      const [onlyAlone, unspaced] = [written.startsWith("="), isUnspaced(words)];
      const alike = byInitial.get(words.charAt(0)) ?? [];
      byInitial.set(words.charAt(0), alike);
      alike.push({ words, anyEnding: written.endsWith("*"), onlyAlone, unspaced });
      if (unspaced && !onlyAlone) anywhere.push(words);
    }
  }

  /** Whether a phrase starts at `at`, and `fits` the place where its last word ends. */
  function startsAt(text: string, at: number, fits: (end: number, phrase: Phrase) => boolean): boolean {
    learnOn(text.charAt(at));
    return (byInitial.get(text.charAt(at)) ?? []).some((phrase) => {
      if (!text.startsWith(phrase.words, at)) return false;
      const written = at + phrase.words.length;
      const end = endOfWord(text, written);
      return phrase.anyEnding ? fits(end, phrase) : (phrase.unspaced || end === written) && fits(written, phrase);
    });
  }

  function isAll(text: string): boolean {
    for (let at = 0; at < text.length; at = endOfWord(text, at) + 1) {
      if (startsAt(text, at, (end) => /^[\d ]*$/.test(text.slice(end)))) return true;
      if (/\D/.test(text.slice(at, endOfWord(text, at)))) break;
    }
    return false;
  }

  function holds(text: string): boolean {
    const opens = (at: number): boolean => startsAt(text, at, (_, { onlyAlone }) => !onlyAlone);
    for (let at = 0; at < text.length; at = endOfWord(text, at) + 1) {
      if (opens(at) || (isArabicOrHebrew(text.charAt(at)) && pastParticles(text, at).some(opens))) return true;
    }
    return isUnspaced(text) && anywhere.some((words) => text.includes(words));
  }

  function read(written: string): string {
    const text = foldWords(written);
    if (waiting.has(OTHER_SCRIPT) && BEYOND_LATIN.test(text)) learnOn(OTHER_SCRIPT);
    return exceptions.reduce((rest, words) => rest.replaceAll(words, "|"), text);
  }

  return {
    within(written) {
      const text = read(written);
      return holds(text) || isAll(text);
    },
    equals: (written) => isAll(read(written)),
  };
}

/** Korean, Thai and Persian writers differ on where spaces go, so each space of such a phrase may be missing. */
function spellingsOf(words: string): string[] {
  const space = words.indexOf(" ");
  if (space < 0 || !(isUnspaced(words) || /\p{Script=Arabic}/u.test(words))) return [words];
  const first = words.slice(0, space);
  return spellingsOf(words.slice(space + 1)).flatMap((rest) => [`${first} ${rest}`, first + rest]);
}

/** Each place where the word at `at` may really start. */
function pastParticles(text: string, at: number): number[] {
  return Array.from({ length: LONGEST_PARTICLES }, (_, index) => at + index + 1).filter((start) =>
    JOINED_PARTICLES.test(text.slice(at, start)),
  );
}

function isArabicOrHebrew(letter: string): boolean {
  return letter >= "\u05d0" && letter <= "\u06ff";
}

function isUnspaced(text: string): boolean {
  return /[\u0e00-\uffff]/.test(text) && UNSPACED_SCRIPT.test(text);
}

function endOfWord(text: string, from: number): number {
  const space = text.indexOf(" ", from);
  return space < 0 ? text.length : space;
}
