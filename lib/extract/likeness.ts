import { foldWords } from "@/lib/lexicon/phrases";

/** The share of a name's words that another text holds, from 0 to 1. */
export function shareFound(name: string | null | undefined, text: string | null | undefined): number {
  const words = wordsOf(name);
  const others = new Set(wordsOf(text));
  return words.length === 0 ? 0 : words.filter((word) => others.has(word)).length / words.length;
}

/** From 0 to 1: how far two texts name the same thing. */
export function likeness(a: string | null | undefined, b: string | null | undefined): number {
  return (shareFound(a, b) + shareFound(b, a)) / 2;
}

/** In scripts without spaces each character counts as a word. */
function wordsOf(text: string | null | undefined): string[] {
  return (
    foldWords((text ?? "").slice(0, 300)).match(/[\u3040-\u30ff\u3400-\u9fff]|[^ \u3040-\u30ff\u3400-\u9fff]+/g) ?? []
  );
}
