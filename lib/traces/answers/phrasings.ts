import { WORDS } from "@/lib/lexicon";
import { PHRASINGS } from "@/lib/lexicon/questions";
import { stem, tokensOf, without } from "./tokens";

type Phrasing = [pattern: RegExp, plain: string];

const compiled = (byPlain: Record<string, string[]>): Phrasing[] =>
  Object.entries(byPlain).flatMap(([plain, patterns]) =>
    patterns.map((pattern): Phrasing => [new RegExp(`^(?:${pattern})$`), plain]),
  );
const [SAME, LOOSER] = [compiled(PHRASINGS.same), compiled(PHRASINGS.looser)];
const ASIDES = PHRASINGS.asides.map((pattern) => new RegExp(pattern, "i"));
const TERMS_OF_SALE = [WORDS.asksPrice, WORDS.asksStock, WORDS.shipping, WORDS.returns];
const SOFT = new RegExp(` (?:${PHRASINGS.soft.join("|")})\\b(?<!\\b(?:an?|the|many|any|much) \\w+)`, "gi");
/** A figure, a name or a place may be the very condition that is asked about. */
const PARTICULAR = /\d|\b(?:in|from|near) |\s(?!I\b)\p{Ll}?\p{Lu}/u;
const NOUN_PHRASE = /\b(?:the|this|these|that|those) (\p{L}+)(?: (\p{L}+))?/giu;

/** The question without its greeting, its reasons and its small talk. */
function bare(question: string): string {
  return ASIDES.reduce((text, aside) => text.replace(aside, (said) => (PARTICULAR.test(said) ? said : "")), question);
}

/** "This jacket" as "it", for the rules that know a question by its pronoun. */
function withPronoun(question: string, called: ReadonlySet<string>): string {
  const isOwn = (word = ""): boolean => called.has(stem(word.toLowerCase()));
  return question.replace(NOUN_PHRASE, (said, first: string, second = "") =>
    !isOwn(first) || /^(?:ones?|version)$/.test(second) ? said : isOwn(second) ? "it" : `it ${second}`.trim(),
  );
}

/** A pattern must match all of a question but its little words, so that no condition is lost. */
function plainForms(question: string, phrasings: readonly Phrasing[]): string[] {
  const words = without(tokensOf(question.replace(/['’](?:m|ve|ll|d|re)\b/g, "")), PHRASINGS.little).join(" ");
  const [pattern, plain = ""] = phrasings.find(([each]) => each.test(words)) ?? [];
  return pattern ? words.replace(pattern, plain).split(" | ") : [];
}

/** The ways to put an English question, in the order to try them. `called` holds the stems of the product's names. */
export function waysToAsk(question: string, called: ReadonlySet<string>): string[] {
  const short = bare(question);
  const pronounced = withPronoun(short, called);
  const formsIn = (phrasings: readonly Phrasing[]): string[] =>
    [short, pronounced].map((each) => plainForms(each, phrasings)).find((forms) => forms.length > 0) ?? [];
  const same = formsIn(SAME);
  if (same.length > 0) return same;
  // "The price fitted" and "the cost to run" are other prices.
  const isOfSale = TERMS_OF_SALE.some((words) => words.within(question));
  const looser = isOfSale ? [] : [...formsIn(LOOSER), pronounced.replace(SOFT, "")];
  return [...new Set([question, short, pronounced, ...looser])];
}
