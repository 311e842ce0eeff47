import de from "./de.json";
import en from "./en.json";
import es from "./es.json";
import fr from "./fr.json";
import it from "./it.json";
import nl from "./nl.json";

/** One thing that a question can ask, and what a store's words must hold to tell it. */
export interface Sense {
  asked: string[];
  /** One of these must be there. */
  told?: string[];
  /** The kind of value that must be there. */
  measure?: string;
  /** Beside a named part, a measure tells it without `told`: "How high is the heel?" and "a 5 cm heel". */
  dimension?: boolean;
  /** The measure that it takes when the question asks for a value: "What is the warranty?". */
  value?: string;
  /** It counts only as the question's first word. */
  opens?: boolean;
  /** Other words of the question that ask nothing more, such as "safe" after "dishwasher". */
  absorbs?: string[];
  /** Words that show the value to be of something else. */
  rivals?: string[];
}

/** How questions are put in one language. A word that is in none of these lists must be found in the answer. */
export interface QuestionWords {
  filler: string[];
  /** The noun after one of these is the page's own product. */
  pointing: string[];
  /** What a variant is called beside its value: "the 5 kg bag". */
  containers: string[];
  policyFiller: string[];
  asksStock: string[];
  sizeNames: string[][];
  senses: Sense[];
  /** Groups of words for one thing. */
  alike?: string[][];
  /** A pattern, and the plainer words that say the same. They are applied in order. */
  rewordings?: string[][];
  /** Besides the lexicon's, which are only those that can mean nothing else. */
  materials?: string[];
}

export const QUESTION_WORDS: readonly [QuestionWords, ...QuestionWords[]] = [en, de, es, fr, it, nl];
