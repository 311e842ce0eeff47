import { type BotRule, botNames, botRule, describeRules } from "../bot-rules";
import bots from "../bots.json";
import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { wasRead } from "../facts/robots-facts";
import { closedPurchasePaths } from "../purchase-policy";
import { ADMIT_SHOPPING_AGENTS, KEEP_SHOPIFY_ROUTES } from "../recipes/robots-recipes";
import { sentences } from "../wording";

export const shoppingAgentsAllowed: CheckDefinition = {
  id: "shopping_agents_allowed",
  title: "Assistants that shop for a person are let in",
  passesWhen:
    "robots.txt lets user-triggered agents, such as ChatGPT-User and Claude-User, open the product, the cart and the checkout.",
  run: judgeAgents,
  recipe: ({ measured }) => (measured.cause === "shopify_policy" ? KEEP_SHOPIFY_ROUTES : ADMIT_SHOPPING_AGENTS),
};

/** The rules that close the product or a leg of the purchase to a user-triggered agent. */
export function closedToShoppingAgents({ product, evidence, purchasePaths, robots, log }: Facts): BotRule[] {
  const start = product?.url ?? evidence.home_url;
  const loaded =
    log?.visits.filter(({ step, served }) => served && (step === "cart" || step === "checkout-entry")) ?? [];
  return bots.shopping.flatMap((token) => {
    const purchase = closedPurchasePaths(purchasePaths, start, (url) => robots.decide(token, url).allowed);
    const urls = new Set([start, ...purchase, ...loaded.map(({ url }) => url)]);
    return [...urls].map((url) => botRule(token, url, robots)).filter(({ allowed }) => !allowed);
  });
}

function judgeAgents(facts: Facts): Verdict {
  const { url, at } = facts.robots.home;
  if (!wasRead(facts.robots.home))
    return { result: "environment", evidence: "We could not read your robots.txt.", url, at };
  const closed = closedToShoppingAgents(facts);
  const open = bots.shopping.filter((token) => !closed.some((rule) => rule.token === token));
  const start = facts.product?.url ?? facts.evidence.home_url;
  const isShopifys = facts.platform === "shopify" && closed.every((rule) => rule.url !== start);
  const cause = closed.length === 0 ? null : isShopifys ? "shopify_policy" : "bots_closed";
  const places = `${facts.product ? "the product" : "your home page"}, the cart and the checkout`;
  return {
    result: closed.length > 0 ? "warn" : "pass",
    evidence: sentences(
      ...describeRules(closed),
      open.length > 0 && `Your robots.txt lets ${botNames(open)} open ${places}`,
      closed.length > 0 &&
        facts.shopifyPolicy &&
        "Closing the checkout to agents is Shopify's policy; it sends them to UCP instead",
      closed.length > 0 && "Some makers say that their agent may ignore robots.txt when a person sends it",
    ),
    url,
    at,
    measured: { bots: closed, open, ...(cause && { cause }) },
  };
}
