import { WORDS } from "@/lib/lexicon";
import { foldWords } from "@/lib/lexicon/phrases";
import { ENGLISH, GLOSSED, type QuestionWords } from "@/lib/lexicon/questions";
import type { FactName } from "@/lib/run/trace";
import { glossOf, languageOf } from "./answers/gloss";
import { holdsAny, tokensOf, without } from "./answers/tokens";

/** One thing that a question asks. A `detail` is whatever is none of a trace's facts. */
export interface Ask {
  topic: Exclude<FactName, "name"> | "detail";
  /** The part of the question that asks it. */
  clause: string;
  tokens: string[];
  language: QuestionWords;
}

/** "And" ends a clause only before a new question, so that "black and white" stays whole. */
const CLAUSE_END = /[?？;]|,? and (?=(?:how|what|when|where|which|is|are|can|do|does|will)\b)/i;

function reworded(question: string, { isGlossed, glossRewordings, rewordings = [] }: QuestionWords): string {
  return [...(isGlossed ? glossRewordings : []), ...rewordings].reduce(
    (text, [pattern = "", plain = ""]) => text.replace(new RegExp(pattern, "gi"), plain),
    question,
  );
}

/** The first that fits: "How much is shipping?" does not ask the price, nor "Can I return this size?" the sizes. */
function topicOf(clause: string, language: QuestionWords): Ask["topic"] {
  const has = (list: keyof typeof WORDS): boolean => WORDS[list].within(clause);
  if (has("returns")) return "returns";
  if (holdsAny(tokensOf(clause), language.asksStock) && !has("asksPrice")) return "availability";
  if (has("shipping")) return "shipping";
  if (has("asksPrice") || WORDS.asksCharge.equals(clause)) return "price";
  if (has("materialLabels")) return "material";
  const asksWhich = /^\W*(?:what|which|welche|quel)/i.test(clause);
  if (has("asksStock") && !asksWhich && !has("asksVariants")) return "availability";
  if (has("asksVariants") || has("sizes") || has("colours"))
    return WORDS.inStock.within(clause) && !asksWhich ? "availability" : "variants";
  return has("asksStock") ? "availability" : "detail";
}

/** The product's own name asks nothing: "Is the Ship Lamp warm?" is not about shipping. */
export function readQuestion(written: string, productName: string | null, pageLanguage = "en", given?: string): Ask[] {
  if (written === "") return [];
  const spoken = given ?? languageOf(written, pageLanguage);
  const language = spoken === "en" ? ENGLISH : GLOSSED;
  const question = glossOf(spoken)(written);
  const named = new Set(foldWords(glossOf(pageLanguage)(productName ?? "")).split(" "));
  const isNamed =
    foldWords(question)
      .split(" ")
      .filter((word) => named.has(word)).length > 1;
  const unnamed = (clause: string): string =>
    isNamed
      ? clause.replace(/\p{L}+/gu, (word) => (named.has(foldWords(word)) && WORDS.shipping.within(word) ? "" : word))
      : clause;
  const asks: Ask[] = [];
  for (const clause of reworded(question, language).split(CLAUSE_END).map(unnamed)) {
    const [tokens, last] = [tokensOf(clause), asks.at(-1)];
    const topic = topicOf(clause, language);
    if (topic === "detail" && without(tokens, language.filler).length === 0) continue;
    // "How much is shipping, and how long does it take?" asks both of shipping.
    const goesOn =
      topic === "detail" &&
      (last?.topic === "shipping" || last?.topic === "returns") &&
      without(tokens, [...language.filler, ...language.policyFiller]).length === 0;
    asks.push({ topic: goesOn ? last.topic : topic, clause, tokens, language });
  }
  return asks;
}
