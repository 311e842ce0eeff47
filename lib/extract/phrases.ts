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

export function phraseMatcher(...lists: PhraseList[]): PhraseMatcher {
  const spaced = new Set<string>();
  const unspaced = new Set<string>();
  for (const phrase of lists.flatMap((list) => Object.values(list).flat())) {
    const pattern = foldWords(phrase) + (phrase.endsWith("*") ? "[^ ]*" : "");
    (UNSPACED_SCRIPT.test(phrase) ? unspaced : spaced).add(pattern);
  }
  const anyOf = (patterns: Iterable<string>): string => [...patterns].join("|") || "(?!)";
  const within = new RegExp(`(?:^| )(?:${anyOf(spaced)})(?= |$)|${anyOf(unspaced)}`);
  const equals = new RegExp(`^(?:\\d+ )*(?:${anyOf([...spaced, ...unspaced])})(?: \\d+)*$`);
  return { within: (text) => within.test(foldWords(text)), equals: (text) => equals.test(foldWords(text)) };
}
