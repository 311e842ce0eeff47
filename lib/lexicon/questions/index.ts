import en from "./en.json";
import cs from "./glossaries/cs.json";
import de from "./glossaries/de.json";
import es from "./glossaries/es.json";
import fr from "./glossaries/fr.json";
import he from "./glossaries/he.json";
import it from "./glossaries/it.json";
import ja from "./glossaries/ja.json";
import ko from "./glossaries/ko.json";
import lv from "./glossaries/lv.json";
import nl from "./glossaries/nl.json";
import pl from "./glossaries/pl.json";
import pt from "./glossaries/pt.json";
import ru from "./glossaries/ru.json";
import sk from "./glossaries/sk.json";
import sl from "./glossaries/sl.json";
import zh from "./glossaries/zh.json";
import phrasings from "./phrasings.json";
import terms from "./terms.json";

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
  /** A pattern that the text must match. */
  shape?: string;
  /** How far, in words, the thing asked about may stand from `told`. */
  reach?: number;
  /** How many figures a list of dimensions needs to tell it. */
  sides?: number;
  /** Its kind of value in the product's name tells it: "Harbour Mug, 350 ml". */
  inName?: boolean;
  /** It relates the product to something, and asks nothing without that: "comes with". */
  needsObject?: boolean;
  /** A banner or a footer speaks for every product on this. */
  storeWide?: boolean;
  /** Questions whose answers, taken together, also tell it. */
  otherwise?: string[];
}

/** How questions are put. A word that is in none of these lists must be found in the answer. */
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
  /** By these, and the filler, a text is known to be English. */
  shopWords: string[];
  /** Applied before `rewordings`, to a question that came word by word from another language. */
  glossRewordings: string[][];
  /** Such a question has no sure word order, and often no articles. */
  isGlossed?: boolean;
}

/** Another language's words for those that the English rules know. Lists are parted by ", "; `*` allows any ending. */
export interface Glossary {
  /** Words that ask and tell nothing. */
  filler: string;
  words: Record<string, string>;
  /** A pattern for the endings of its other words. */
  endings?: string;
  /** A pattern for the little words that it joins to the front of another. */
  beginnings?: string;
  /** It joins nouns into one word. */
  compounds?: boolean;
}

/** How shoppers put whole questions in English. */
export interface Phrasings {
  /** Left out of a question before it is matched. */
  little: string[];
  /** Everyday words that name no thing: a question that finds nothing is asked once more without them. */
  soft: string[];
  /** Patterns for the parts of a question that ask nothing. */
  asides: string[];
  /** By plain question, the patterns of those that ask the same. " | " parts plain questions to try in turn. */
  same: Record<string, string[]>;
  /** Likewise, but tried only when the question's own words find nothing. */
  looser: Record<string, string[]>;
}

export const PHRASINGS: Phrasings = phrasings;

export const ENGLISH: QuestionWords = en;

/** A glossed page has only the glossary's one word for a thing, so the word that asks also tells. */
export const GLOSSED: QuestionWords = {
  ...ENGLISH,
  isGlossed: true,
  senses: ENGLISH.senses.map((sense) =>
    sense.told && !sense.dimension
      ? { ...sense, told: [...sense.told, ...sense.asked.filter((phrase) => !/^(?:how|what)\b/.test(phrase))] }
      : sense,
  ),
};

export const GLOSSARIES: Readonly<Record<string, Glossary>> = {
  cs,
  de,
  es,
  fr,
  he,
  it,
  ja,
  ko,
  lv,
  nl,
  pl,
  pt,
  ru,
  sk,
  sl,
  zh,
};

/** Words of stores' own that tell what a statement is about. */
export const TERMS = terms;
