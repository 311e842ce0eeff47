import { phrasesOf, WORDS } from "@/lib/lexicon";
import { foldWords } from "@/lib/lexicon/phrases";
import type { FactName } from "@/lib/run/trace";

/** One thing that a question asks. */
export interface Ask {
  topic: Exclude<FactName, "name">;
  /** The part of the question that asks it. */
  clause: string;
}

const CLAUSE_END = /[?？;]|,? (?:and|und|et) /i;
const FILLER = /^(?:the|my|our|a|an|me|die|den|der|la|le|el|de)$/;

/** The first that fits: "How much is shipping?" does not ask the price, nor "Can I return this size?" the sizes. */
function topicOf(clause: string): Ask["topic"] | null {
  const has = (list: keyof typeof WORDS): boolean => WORDS[list].within(clause);
  if (has("returns")) return "returns";
  if (has("shipping")) return "shipping";
  if (has("asksPrice") || WORDS.asksCharge.equals(clause)) return "price";
  if (has("materialLabels")) return "material";
  if (has("asksVariants") || has("sizes") || has("colours")) return "variants";
  if (has("asksStock")) return "availability";
  return has("materials") ? "material" : null;
}

/** The product's own name is left out: "Is the Linen Apron warm?" does not ask about linen. */
export function readQuestion(question: string, productName: string | null): Ask[] {
  const named = new Set(foldWords(productName ?? "").split(" "));
  const isOfName = (word: string): boolean =>
    named.has(foldWords(word)) && (WORDS.materials.within(word) || WORDS.shipping.within(word));
  const isNamed =
    foldWords(question)
      .split(" ")
      .filter((word) => named.has(word)).length > 1;
  const asked = isNamed ? question.replace(/\p{L}+/gu, (word) => (isOfName(word) ? "" : word)) : question;
  return asked.split(CLAUSE_END).flatMap((clause) => {
    const topic = topicOf(clause);
    return topic ? [{ topic, clause }] : [];
  });
}

/** The first word of the place that a question on shipping names, as "canada" in "Do you ship to Canada?". */
export function destinationIn(clause: string): string | null {
  const words = ` ${foldWords(clause)} `;
  const mark = Object.values(phrasesOf("destinationMarks"))
    .flat()
    .map((written) => ` ${foldWords(written)} `)
    .find((folded) => words.includes(folded));
  const rest = mark ? words.slice(words.indexOf(mark) + mark.length).split(" ") : [];
  const [first = "", second = ""] = rest.filter((word) => word !== "" && !FILLER.test(word));
  // Many places begin with such a word, so it does not tell them apart.
  return (/^(?:united|new|north|south|saint)$/.test(first) ? `${first} ${second}` : first) || null;
}
