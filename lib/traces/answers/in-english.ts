import type { Passage, ReadPage } from "../passages";
import type { Ask } from "../question";
import type { Sources } from "../sources";
import { type Gloss, glossOf, languageOf } from "./gloss";

/** In characters: enough to tell a page's language by. */
const SAMPLE = 6000;

export function languageOfPage({ passages }: ReadPage): string {
  const own = passages.filter(({ isOwn, isCaption }) => isOwn && !isCaption).map(({ text }) => text);
  const rest = passages.map(({ text }) => text);
  return languageOf(`${own.join(" ").slice(0, SAMPLE)} ${rest.join(" ").slice(0, SAMPLE / 2)}`);
}

export function glossPassage(passage: Passage, gloss: Gloss | undefined): Passage {
  if (!gloss) return passage;
  const { text, label, after, under } = passage;
  return {
    ...passage,
    text: gloss(text),
    label: gloss(label),
    after: gloss(after),
    under: gloss(under),
    written: passage,
  };
}

/** The pages as the rules read them. Each passage keeps what the store wrote, which is all that is ever quoted. */
export function inEnglish(sources: Sources, { tokens }: Ask): Sources {
  const language = languageOfPage(sources.product);
  if (language === "en") return sources;
  const glossed = new Map<string, string>();
  const anew = glossOf(language, tokens);
  const gloss: Gloss = (text) => {
    if (!glossed.has(text)) glossed.set(text, anew(text));
    return glossed.get(text) ?? text;
  };
  const turn = (read: ReadPage): ReadPage => ({
    ...read,
    gloss,
    passages: read.passages.map((passage) => glossPassage(passage, gloss)),
  });
  return {
    ...sources,
    product: turn(sources.product),
    others: sources.others.map((other) => ({ ...other, read: turn(other.read) })),
  };
}

/** Words of the page that stand in no passage, such as its title or a variant's name. */
export function glossIn({ gloss }: ReadPage, text: string): string {
  return gloss?.(text) ?? text;
}
