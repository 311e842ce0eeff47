import { isObject, listOf } from "@/lib/extract/json";
import { SURE_WORDS, WORDS } from "@/lib/lexicon";
import { foldWords } from "@/lib/lexicon/phrases";
import type { PageTool, ToolPurpose } from "@/lib/run/route-evidence";

/** `addItemToBasket`, `cart.add` and `add-to-bag` as words. */
export function wordsIn(name: string): string[] {
  return foldWords(name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"))
    .replace(/\bcheck out\b/g, "checkout")
    .split(" ");
}

const ORDERING_NAME =
  /^(orders?|reorder|pay|payments?|purchase|buy|place|complete|confirm|submit|finali[sz]e|finish|charge|book|subscribe|express|instant|quick|click|oneclick|now)$/;
const PAYING_FIELD = /card|cvv|cvc|iban|payment|wallet|credential|password|billing|confirm/i;
const ENDING = "(?:plac|submit|complet|confirm|finali[sz]|finish|creat|send|process|mak)\\w*";
const DEED = `(?:${ENDING}(?: \\w+){0,3} (?:order|purchase|payment|booking|checkout(?! (?:url|link|session))|transaction)s?|(?:charg|bill|debit)(?:e|es|s|ed|ing)?|pay(?:s|ing)?|buy(?:s|ing)?|purchas(?:es|ing)|orders (?:it|them|the|this|everything))\\b`;
const ORDERS = new RegExp(
  `\\b${DEED}|^(?:order|purchase)\\b|\\border is (?:\\w+ )?(?:placed|sent|made)|\\b(?:saved|stored) (?:card|payment)|\\bcard on file`,
);
/** What the tool says that it does not do, and what it leaves to a person. */
const NOT_ITS_DEED = new RegExp(
  `\\b(?:not|never|without|doesn t|won t|cannot|before|(?:buyer|user|shopper|customer|person|they|you)s?(?: (?:can|may|must|will|then|wants? to|to))*|checkout(?: page)? to) ${DEED}.*`,
);
/** In "where the buyer can review and pay", the verb after "and" is still the person's. */
const PERSONS_NEXT_VERB =
  /\b((?:where|which|so|so that) (?:the )?(?:buyer|user|shopper|customer|person|they|you)s? (?:can|may|must|will)) (?:review|check|see|view|enter|choose|sign|log) (?:\w+ ){0,3}?(?:and then|and|then) (?=(?:pay|buy|place|submit|complete|confirm|finali[sz]e|finish)\b)/gi;

function describesOrdering(description: string): boolean {
  return description
    .replace(PERSONS_NEXT_VERB, "$1 ")
    .split(/[.;:,!\n]| and | but | then /i)
    .map((clause) => foldWords(clause).replace(NOT_ITS_DEED, ""))
    .some((clause) => ORDERS.test(clause) || WORDS.placeOrder.within(clause));
}

function fieldNames(schema: unknown, depth = 0): string[] {
  if (!isObject(schema) || depth > 6) return [];
  const properties = isObject(schema.properties) ? schema.properties : {};
  const inner = [...Object.values(properties), schema.items, ...listOf(schema.anyOf ?? schema.oneOf)];
  return [...Object.keys(properties), ...inner.flatMap((each) => fieldNames(each, depth + 1))];
}

/** One sign is enough, wherever it stands. */
export function mayOrder({ name, description, input_schema, consequential }: PageTool): boolean {
  const words = wordsIn(name);
  return (
    consequential ||
    words.some((word) => ORDERING_NAME.test(word)) ||
    WORDS.placeOrder.within(words.join(" ")) ||
    describesOrdering(description) ||
    fieldNames(input_schema).some((field) => PAYING_FIELD.test(field))
  );
}

const CART = "cart|basket|bag|trolley";
const GOODS = "products?|items?|catalog|catalogue|variants?|store|shop";
const READS = "get|view|show|read|list|fetch|check|inspect";
const CHANGES = "update|manage|modify|edit|set";
const FILLER =
  /^(to|the|a|my|in|into|by|for|id|handle|slug|sku|items?|products?|variants?|lines?|current|shopping|contents?|details?|summary|state|info|page|store|shop)$/;

/** In the order of preference. A name has a word of each part, and besides them only filler and a maker's prefix. */
const NAMES: [ToolPurpose, ...parts: string[]][] = [
  ["add", "add|put", CART],
  ["add", CHANGES, CART],
  ["read_cart", READS, CART],
  ["read_cart", CART, "contents?|details|summary|state"],
  ["read_cart", "manage", CART],
  ["search", "search|find|query", GOODS],
  ["search", "search"],
  ["search", "list|browse", "products|catalog|catalogue"],
  ["product", `${READS}|lookup|describe`, "product|item|variants|catalog|catalogue"],
  ["checkout", "go|goto|proceed|continue|navigate|open|begin|start|initiate", "checkout"],
  ["checkout", "get", "checkout", "url|link"],
];
const GOES_THERE = /\b(navigat|redirect|go(es)? to|opens?|takes? the|url|link)/i;

function fits(words: readonly string[], parts: readonly string[]): boolean {
  const patterns = parts.map((part) => new RegExp(`^(${part})$`));
  const isKnown = (word: string): boolean => FILLER.test(word) || patterns.some((pattern) => pattern.test(word));
  const isPrefix = !new RegExp(`^(${CART}|clear|empty|remove|delete|cancel|reset)$`).test(words[0] ?? "");
  return (
    patterns.every((pattern) => words.some((word) => pattern.test(word))) &&
    words.slice(isPrefix && words.length > 2 ? 1 : 0).every(isKnown)
  );
}

/** A name that is a button's words, in any language. A bare "checkout" may as well pay, unless it says where it goes. */
function readsAsControl({ name, description }: PageTool, purpose: ToolPurpose): boolean {
  const label = wordsIn(name).join(" ");
  if (purpose === "add") return SURE_WORDS.addToCart.equals(label);
  return (
    purpose === "checkout" && SURE_WORDS.checkout.equals(label) && (label.includes(" ") || GOES_THERE.test(description))
  );
}

/** The tools that are positively known to serve this purpose, best first. No other is ever called. */
export function toolsFor(purpose: ToolPurpose, tools: readonly PageTool[]): PageTool[] {
  const safe = tools.filter((tool) => !mayOrder(tool));
  const named = NAMES.filter(([own]) => own === purpose).flatMap(([, ...parts]) =>
    safe.filter(({ name }) => fits(wordsIn(name), parts)),
  );
  return [...new Set([...named, ...safe.filter((tool) => readsAsControl(tool, purpose))])];
}
