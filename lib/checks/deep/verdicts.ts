import { counted, listOf, placeOf, sentences } from "../wording";
import type { DeepVerdict } from "./definition";
import type { DeepFacts } from "./facts";
import type { SampledPage } from "./store-pages";

const FAULTS_QUOTED = 3;

export const NO_CHECKOUT = "We did not see a checkout form of the store's own.";

export function notProbed({ evidence }: Pick<DeepFacts, "evidence">, why: string): DeepVerdict {
  return { result: "na", evidence: why, url: evidence.home_url };
}

/** One address and what is wrong there, if anything. */
export interface Examined {
  url: string;
  at?: string;
  fault: string | null;
}

export interface Tallying {
  /** What was examined, such as "sampled product". */
  noun: string;
  /** To finish "For 3 of 12 products, …". */
  faulty: string;
  /** To finish "Of 12 products, every one …". */
  sound: string;
  /** The share that may be at fault for a warning rather than a failure. */
  tolerance?: number;
}

/** One verdict on many addresses, which names the first few at fault. */
export function tallied(
  examined: readonly [Examined, ...Examined[]],
  { noun, faulty, sound, tolerance = 0 }: Tallying,
): DeepVerdict {
  const faults = examined.filter(({ fault }) => fault !== null);
  const { url, at } = faults[0] ?? examined[0];
  const measured = { examined: examined.length, at_fault: faults.map((found) => found.url) };
  const all = counted(examined.length, noun);
  if (faults.length === 0)
    return {
      result: "pass",
      evidence: examined.length === 1 ? `The one ${noun} ${sound}.` : `Of ${all}, every one ${sound}.`,
      url,
      at,
      measured,
    };
  const named = faults.slice(0, FAULTS_QUOTED);
  const examples = [...new Set(named.map(({ fault }) => fault))].map((fault) => {
    const places = named.flatMap((found) => (found.fault === fault ? [placeOf(found.url)] : []));
    return `At ${listOf([...new Set(places)])}: ${fault}`;
  });
  const evidence = sentences(`For ${faults.length} of ${all}, ${faulty}`, ...examples);
  return { result: faults.length / examined.length > tolerance ? "fail" : "warn", evidence, url, at, measured };
}

export function isSome<Item>(items: readonly Item[]): items is readonly [Item, ...Item[]] {
  return items.length > 0;
}

interface ProductTest extends Tallying {
  /** Which products it applies to, and what to say when there is none. */
  only?: { applies(page: SampledPage, facts: DeepFacts): boolean; otherwise: string };
  fault(page: SampledPage, facts: DeepFacts): string | null;
}

export function eachProduct(test: ProductTest): (facts: DeepFacts) => DeepVerdict {
  return (facts) => {
    if (facts.products.length === 0) return notProbed(facts, "We read no product page.");
    const pages = facts.products.filter((page) => test.only?.applies(page, facts) ?? true);
    const examined = pages.map((page) => ({ url: page.url, at: page.at, fault: test.fault(page, facts) }));
    return isSome(examined) ? tallied(examined, test) : notProbed(facts, test.only?.otherwise ?? "");
  };
}
