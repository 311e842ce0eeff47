import { OUR_TOKEN } from "@/lib/robots";
import type { Check, GeneratedFix } from "@/lib/run/check";
import { citationRules } from "../bot-rules";
import bots from "../bots.json";
import type { Facts } from "../facts/facts";
import { closedToShoppingAgents } from "../findings/shopping-agents-allowed";
import { closedPurchasePaths } from "../purchase-policy";
import { sentences } from "../wording";
import { type Admission, robotsChange } from "./robots-change";
import type { Opening } from "./robots-openings";
import { laterPurchaseSteps, policyOpening, policyPages } from "./shopping-addresses";

type Wish = Omit<Admission, "openings"> & Opening;

export function searchBotsFix(facts: Facts, cures: string[]): GeneratedFix[] {
  const wishes = citationRules(facts)
    .filter(({ allowed }) => !allowed)
    .map(
      ({ token, url }): Wish => ({
        agent: token,
        kind: url === facts.product?.url ? "product" : "page",
        url,
      }),
    );
  const note = "A line that ends in $ opens that one page: if your product has such a line, add one for each product";
  return robotsFixes(facts, wishes, cures, `It lets AI search read your home page and products. ${note}`);
}

/** Only where we know of a product's address: with the home page closed, we have seen none. */
export function ourShopperFix(facts: Facts, cures: string[]): GeneratedFix[] {
  const { find, home, product, evidence, robots } = facts;
  const url = product?.url ?? (find.state === "closed" && find !== home ? find.obstacle.url : null);
  if (url === null) return [];
  const openings: Opening[] = [
    { kind: "page", url: evidence.home_url },
    { kind: "product", url },
  ];
  const agents = [{ agent: OUR_TOKEN, tokens: robots.ours }, ...bots.citation.map((agent) => ({ agent }))];
  const wishes = stillClosed(facts, agents, openings);
  return robotsFixes(facts, wishes, cures, "It lets our shopper and AI search read your home page and products");
}

export function cartFix(facts: Facts, cures: string[]): GeneratedFix[] {
  const { product, purchasePaths, checkout, robots } = facts;
  if (!product || checkout.state !== "closed") return [];
  const seen = [...closedPurchasePaths(purchasePaths, product.url, robots.isAllowed), checkout.obstacle.url];
  const openings = [
    ...seen.map((url): Opening => ({ kind: "purchase", url })),
    ...laterPurchaseSteps(facts),
    ...policyPages(facts),
  ];
  const wishes = stillClosed(facts, [{ agent: OUR_TOKEN, tokens: robots.ours }], openings);
  return robotsFixes(facts, wishes, cures, "It opens the cart, the checkout and your policies to our shopper alone");
}

export function shoppingAgentsFix(facts: Facts, cures: string[]): GeneratedFix[] {
  const { product, platform } = facts;
  if (!product) return [];
  const closed = closedToShoppingAgents(facts).map(
    ({ token, url }): Wish => ({ agent: token, kind: url === product.url ? "product" : "purchase", url }),
  );
  const isShopify = platform === "shopify";
  const own = closed.filter(({ kind }) => !isShopify || kind === "product");
  const agents = [...new Set(own.map(({ agent }) => agent))].map((agent) => ({ agent }));
  const further = stillClosed(facts, agents, [...(isShopify ? [] : laterPurchaseSteps(facts)), ...policyPages(facts)]);
  const effect = `It lets these assistants reach your products${isShopify ? "" : ", cart, checkout"} and policies`;
  return robotsFixes(facts, [...own, ...further], cures, effect);
}

export function policiesFix(facts: Facts, closed: readonly Check[]): GeneratedFix[] {
  const agents = [{ agent: OUR_TOKEN, tokens: facts.robots.ours }, ...bots.shopping.map((agent) => ({ agent }))];
  const wishes = stillClosed(
    facts,
    agents,
    closed.map(({ url }) => policyOpening(url)),
  );
  return robotsFixes(
    facts,
    wishes,
    closed.map(({ id }) => id),
    "It lets assistants and our shopper read your policies",
  );
}

function stillClosed({ robots }: Facts, agents: Omit<Admission, "openings">[], openings: Opening[]): Wish[] {
  return agents
    .flatMap((agent) => openings.map((opening): Wish => ({ ...agent, ...opening })))
    .filter(({ agent, tokens, url }) => !robots.decide(tokens ?? agent, url).allowed);
}

/** One fix for each origin's file; none unless all of them work. */
function robotsFixes({ robots, platform }: Facts, wishes: Wish[], cures: string[], effect: string): GeneratedFix[] {
  const fixes: GeneratedFix[] = [];
  for (const file of new Set(wishes.map(({ url }) => robots.fileFor(url)))) {
    const here = wishes.filter(({ url }) => robots.fileFor(url) === file);
    const admissions = new Map(
      here.map(({ agent, tokens }) => [
        agent,
        { agent, tokens, openings: here.filter((wish) => wish.agent === agent) },
      ]),
    );
    const content = robotsChange(file.text, [...admissions.values()]);
    if (content === null) return [];
    const place = platform === "shopify" ? "your theme's templates/robots.txt.liquid" : file.url;
    const where = sentences(`Add this on a new line at the end of ${place}, and leave the rest as it is`, effect);
    fixes.push({ kind: "robots-txt", cures, where, content, fill_in: [] });
  }
  return fixes;
}
