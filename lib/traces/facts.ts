import { sameAmount } from "@/lib/extract/amount";
import { isSoldOut } from "@/lib/extract/availability";
import { mayMean } from "@/lib/extract/currency";
import { mergeOrigins } from "@/lib/extract/merge-origins";
import { findPrices } from "@/lib/extract/price";
import { inspectProduct, type Product, type Shown } from "@/lib/extract/product";
import { WORDS as SHOP_WORDS } from "@/lib/lexicon";
import { FACT_NAMES, type FactName } from "@/lib/run/trace";
import type { Finding, FoundFact } from "./findings";
import { holdsLiterally } from "./literal";
import { readMarkedUp } from "./marked-up";
import type { Sources } from "./sources";
import { materialStatements, type PolicyTopic, policyStatements } from "./statements";

const MOST_VARIANTS = 30;

function originOf(product: Product, field: keyof Product["sources"]): Pick<Finding, "source" | "url"> {
  return { source: product.sources[field] === "page" ? "page" : "structured_data", url: product.url };
}

function priceOf(product: Product, shown: Shown): Finding[] {
  const { price, currency } = product;
  if (price === null) return [];
  const spellingsIn = (text: string): string[] => {
    const alike = findPrices(text, { currencyHint: currency }).filter(({ amount }) => sameAmount(amount, price));
    if (alike.length === 0) return /\.\d\d$/.test(price) ? [price, price.replace(".", ",")] : [];
    return alike.flatMap((found) =>
      !currency || found.currency === currency || mayMean(found.symbol, currency) ? [found.text] : [],
    );
  };
  const value =
    product.sources.price === "page" && shown.price ? shown.price.text : `${price} ${currency ?? ""}`.trim();
  return [{ ...originOf(product, "price"), value, spellingsIn }];
}

/** A stock notice may share its line with the price. */
function afterLeadingPrice(line: string): string {
  const [price] = findPrices(line);
  return price?.index === 0 ? line.slice(price.text.length).trim() : line;
}

function availabilityOf(product: Product, { availability: shown }: Shown): Finding[] {
  const { availability } = product;
  if (availability === null) return [];
  const plain = availability.replace(/(?<=.)[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const agrees = shown && (shown.value === availability || (isSoldOut(shown.value) && isSoldOut(availability)));
  const words = agrees ? afterLeadingPrice(shown.text) : "";
  const origin = originOf(product, "availability");
  if ([SHOP_WORDS.inStock, SHOP_WORDS.soldOut, SHOP_WORDS.preOrder].some((list) => list.within(words))) {
    return [{ ...origin, value: origin.source === "page" ? words : plain, spellingsIn: () => [words] }];
  }
  if (origin.source === "page" && words) {
    return [{ ...origin, value: words, note: `Taken to mean “${plain.toLowerCase()}”` }];
  }
  // "In stock" elsewhere on the page may be said of another product, or follow a "not".
  return [{ ...origin, value: plain, spellingsIn: () => [] }];
}

function listOf(values: string[]): Pick<Finding, "value" | "isList" | "spellingsIn"> {
  const more = values.length > MOST_VARIANTS ? ", …" : "";
  const listed = values.slice(0, MOST_VARIANTS);
  return { value: listed.join(", ") + more, isList: true, spellingsIn: () => [listed.join(" "), listed.join(", ")] };
}

function variantsOf({ url, options, product }: Sources): Finding[] {
  const offered = options.map(({ name, values, sold_out }): Finding => {
    const unsaid = sold_out.filter((value) => !SHOP_WORDS.soldOut.within(value));
    const note = [name && `Listed under “${name}”`, unsaid.length > 0 && `Not available: ${unsaid.join(", ")}`]
      .filter(Boolean)
      .join(". ");
    return { ...listOf(values), source: "page", url, ...(note && { note }) };
  });
  const names = new Set(inspectProduct(product.page).structured?.variants.flatMap(({ name }) => name ?? []));
  return offered.length > 0 || names.size < 2 ? offered : [{ ...listOf([...names]), source: "structured_data", url }];
}

function markedUp({ product, url }: Sources, name: "material" | PolicyTopic): Finding[] {
  const value = readMarkedUp(product.page)[name];
  return value ? [{ value, source: "structured_data", url }] : [];
}

function materialOf(sources: Sources, productName: string | null): Finding[] {
  const [said] = materialStatements(sources.product.passages, productName);
  const stated = markedUp(sources, "material");
  const isConfirmed = stated.some(({ value }) => holdsLiterally(said ?? value, value));
  return said && !isConfirmed ? [{ value: said, source: "page", url: sources.url }] : stated;
}

/** All that the store says on a topic: on the product's page, then on its policy page, then in structured data. */
function policyFindings(sources: Sources, topic: PolicyTopic): Finding[] {
  const said = policyStatements(sources.product.passages, topic);
  const elsewhere = sources.others
    .filter((other) => other.topic === topic)
    .flatMap(({ read }) =>
      policyStatements(read.passages, topic)
        .filter((value) => !said.includes(value))
        .map((value): Finding => ({ value, source: "other_page", url: read.page.url })),
    );
  const here = said.map((value): Finding => ({ value, source: "page", url: sources.url }));
  return [...here, ...elsewhere, ...markedUp(sources, topic)];
}

/** The facts that rules can resolve, in the order in which they are shown. */
export function findFacts(sources: Sources): FoundFact[] {
  const { page } = sources.product;
  const inspection = inspectProduct(page);
  const product = inspection.product ?? mergeOrigins(page, inspection);
  const found: Record<FactName, Finding[]> = {
    name: product.name ? [{ ...originOf(product, "name"), value: product.name }] : [],
    price: priceOf(product, inspection.shown),
    availability: availabilityOf(product, inspection.shown),
    variants: variantsOf(sources),
    material: materialOf(sources, product.name),
    shipping: policyFindings(sources, "shipping").slice(0, 1),
    returns: policyFindings(sources, "returns").slice(0, 1),
  };
  return FACT_NAMES.flatMap((name) => found[name].map((finding) => ({ ...finding, name })));
}
