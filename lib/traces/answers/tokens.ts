import { type Meaning, phrasesOf } from "@/lib/lexicon";
import { foldWords } from "@/lib/lexicon/phrases";

/** Folded words. "5kg" and "5 kg" read alike, "2.5" stays whole, and an unspaced script gives a token for each sign. */
export function tokensOf(text: string): string[] {
  const spaced = text
    .replace(/\b(what|where|who|how|it|that|there)['’]s\b/gi, "$1 is")
    .replace(/(?<=\p{L})['’]s\b/gu, "")
    .replace(/™/g, "")
    .replace(/\bU\.?S\.?A?\b(?! ?\$)|\b[Uu]nited [Ss]tates\b|(?<=\bthe )us\b/g, "usa")
    .replace(/\bU\.K\b|\b[Uu]nited [Kk]ingdom\b/g, "uk")
    .replace(/(?<=\d) ?(?:["”″]|'')/g, " inch ")
    .replace(/(?<=\d ?(?:\p{L}{1,4} ?)?)[×*](?= ?\d)/gu, " x ")
    .replace(/(?<=\d)[.,](?=\d)/g, "dot");
  return (
    foldWords(spaced)
      .replace(/(?<=\d ?)(mm|cm|m|ft|in)x(?= ?\d)/g, "$1 x")
      .match(/\d+(?:dot\d+)*|[\u3040-\u30ff\u3400-\u9fff]|[^ \d\u3040-\u30ff\u3400-\u9fff]+/g) ?? []
  );
}

/** Enough to join "pocket" and "pockets", or "recycled" and "recyclable". */
export function stem(token: string): string {
  const short = token.replace(/ies$/, "y").replace(/(?<=.{3})(?<!s)(?:ables?|ing|ed|es|s)$/, "");
  return short.replace(/(?<=.{3})e$/, "");
}

const written = new Map<string, { token: string; anyEnding: boolean }[]>();

/** Every place at which a phrase begins, with its length in tokens. A `*` after a word allows any ending. */
export function placesOf(tokens: readonly string[], phrase: string): { at: number; length: number }[] {
  const words =
    written.get(phrase) ??
    phrase.split(" ").flatMap((word) =>
      tokensOf(word).map((token, place, all) => ({
        token,
        anyEnding: word.endsWith("*") && place === all.length - 1,
      })),
    );
  if (!written.has(phrase)) written.set(phrase, words);
  const fitsAt = (at: number): boolean =>
    words.length > 0 &&
    words.every(({ token, anyEnding }, offset) =>
      anyEnding ? tokens[at + offset]?.startsWith(token) : tokens[at + offset] === token,
    );
  const places = [];
  for (let at = 0; at < tokens.length; at++) if (fitsAt(at)) places.push({ at, length: words.length });
  return places;
}

export function holdsAny(tokens: readonly string[], phrases: readonly string[]): boolean {
  return phrases.some((phrase) => placesOf(tokens, phrase).length > 0);
}

export function without(tokens: readonly string[], phrases: readonly string[]): string[] {
  const places = phrases.flatMap((phrase) => placesOf(tokens, phrase));
  return tokens.filter((_, place) => !places.some(({ at, length }) => at <= place && place < at + length));
}

export function phrasesFor(...meanings: Meaning[]): string[] {
  return meanings.flatMap((meaning) => Object.values(phrasesOf(meaning)).flat());
}
