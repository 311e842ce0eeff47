/** The phrases of one concept, by language code. A trailing `*` also matches any ending of the last word. */
export type PhraseList = Readonly<Record<string, readonly string[]>>;

export interface PhraseMatcher {
  /** The text holds one of the phrases as whole words. */
  within(text: string): boolean;
  /** The text is one of the phrases, apart from punctuation, symbols and numbers around it. */
  equals(text: string): boolean;
}

/** Scripts that are written without spaces, or that attach particles to a word. */
const UNSPACED_SCRIPT = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}\p{Script=Arabic}]/u;

/** Folds letter case, accents and punctuation, so that "add-to-cart" and "ADD TO CART!" read alike. */
export function foldWords(text: string): string {
  if (!/[^ -~]/.test(text))
    return text
      .toLowerCase()
      .replace(/[^a-z0-9]+/g, " ")
      .trim();
  return text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f\u0640\u064b-\u065f\u00ad\u200b-\u200f]/g, "")
    .normalize("NFC")
    .toLowerCase()
    .replaceAll("ı", "i")
    .replaceAll("ß", "ss")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();
}

interface Phrase {
  words: string;
  anyEnding: boolean;
}

/** Plain string search: compiling each list into one pattern cost a short run more than all of its matching. */
export function phraseMatcher(...lists: PhraseList[]): PhraseMatcher {
  const byInitial = new Map<string, Phrase[]>();
  const unspaced: string[] = [];
  for (const written of lists.flatMap((list) => Object.values(list).flat())) {
    const words = foldWords(written);
    const alike = byInitial.get(words.charAt(0)) ?? [];
    byInitial.set(words.charAt(0), alike);
    alike.push({ words, anyEnding: written.endsWith("*") });
    if (isUnspaced(written)) unspaced.push(words);
  }

  /** Whether a phrase starts at `at`, and `fits` the place where its last word ends. */
  function startsAt(text: string, at: number, fits: (end: number) => boolean): boolean {
    return (byInitial.get(text.charAt(at)) ?? []).some(({ words, anyEnding }) => {
      if (!text.startsWith(words, at)) return false;
      const end = endOfWord(text, at + words.length);
      return (anyEnding || end === at + words.length) && fits(end);
    });
  }

  return {
    within(written) {
      const text = foldWords(written);
      for (let at = 0; at < text.length; at = endOfWord(text, at) + 1) if (startsAt(text, at, () => true)) return true;
      return isUnspaced(text) && unspaced.some((words) => text.includes(words));
    },
    equals(written) {
      const text = foldWords(written);
      for (let at = 0; at < text.length; at = endOfWord(text, at) + 1) {
        if (startsAt(text, at, (end) => /^[\d ]*$/.test(text.slice(end)))) return true;
        if (/\D/.test(text.slice(at, endOfWord(text, at)))) break;
      }
      return false;
    },
  };
}

function isUnspaced(text: string): boolean {
  return /[\u0600-\uffff]/.test(text) && UNSPACED_SCRIPT.test(text);
}

function endOfWord(text: string, from: number): number {
  const space = text.indexOf(" ", from);
  return space < 0 ? text.length : space;
}
