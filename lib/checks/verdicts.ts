import type { Measured, PageVerdict, Verdict } from "./definition";
import type { Facts } from "./facts/facts";
import type { ProductPage } from "./facts/journey-facts";
import type { Stop } from "./facts/outcome";
import { wasRead } from "./facts/robots-facts";
import { sentences } from "./wording";

const RESULT_OF_STOP = { failed: "fail", closed: "not_tested_robots_disallow", unmeasured: "environment" } as const;

/** A stop as a check's result: only what the store did is a failure. */
export function stopped({ state, obstacle }: Stop, at?: string, more: Measured = {}): Verdict {
  const { kind, url, detail, status, vendor, products } = obstacle;
  const measured = {
    cause: kind,
    ...(status ? { status } : {}),
    ...(vendor ? { vendor } : {}),
    ...(products ? { products } : {}),
    ...more,
  };
  return { result: RESULT_OF_STOP[state], evidence: sentences(detail), url, at, measured };
}

/** For a robots.txt check, when the file could not be read. Null when it could. */
export function robotsUnread(facts: Facts): Verdict | null {
  const file = facts.robots.home;
  if (wasRead(file)) return null;
  const why = file.why || facts.evidence.abort?.detail;
  const evidence = sentences(
    `We could not read your robots.txt${why ? `: ${why}` : ""}`,
    "Without it we request nothing else",
  );
  const measured: Measured = file.state === "unreachable" ? { robots_unreachable: true } : {};
  return { result: "environment", evidence, url: file.url, at: file.at, measured };
}

/** For something that the run never asked for. */
export function neverAsked(facts: Facts, what: string, url: string): Verdict {
  if (!wasRead(facts.robots.home)) {
    return {
      result: "environment",
      evidence: `We did not request ${what}, because we could not read your robots.txt.`,
      url,
    };
  }
  if (!facts.robots.isAllowed(url)) {
    return { result: "not_tested_robots_disallow", evidence: `Your robots.txt closes ${what} to our shopper.`, url };
  }
  return { result: "na", evidence: `The test ended before we requested ${what}.`, url };
}

/** For a check that needs a product page, when there is none. `waits_on` names the check whose cure would bring one. */
export function noProduct({ find, evidence, log }: Facts): Verdict {
  const url = evidence.home_url;
  if (find.state === "done")
    return { result: "environment", evidence: "The saved copy of the product page is missing.", url };
  const finder = log ? "product_reachable_within_3_hops" : "product_page_found";
  const measured = { waits_on: find.state === "closed" ? "citation_fetchers_allowed" : finder };
  return { result: "na", evidence: "Not tested, because we reached no product page.", url, measured };
}

/** Runs a check on the product page, filling in where and when it was seen. */
export function onProductPage(judge: (product: ProductPage, facts: Facts) => PageVerdict): (facts: Facts) => Verdict {
  return (facts) => {
    const { product } = facts;
    return product ? { url: product.url, at: product.at, ...judge(product, facts) } : noProduct(facts);
  };
}
