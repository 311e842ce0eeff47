import { WORDS } from "@/lib/lexicon";
import { findTopicLink } from "@/lib/traces/topic-links";
import type { Facts } from "../facts/facts";
import type { Opening } from "./robots-openings";

/** PrestaShop names its pages for its scripts, in the shop's own language. */
const PRESTASHOP_PAGES = /"(?:cart|order)":"(https?:[^"]+)"/g;
const CHECKOUT_NAME = /^(?:order|checkouts)$/;
const POLICY_TOPICS = ["shipping", "returns", "terms", "privacy", "contact"] as const;

/** A closed cart hides the checkout's address from us, so lines that opened only what we saw would leave it closed. */
export function laterPurchaseSteps({ product, robots, platform }: Facts): Opening[] {
  if (!product) return [];
  const declared = platform === "prestashop" ? [...product.html.matchAll(PRESTASHOP_PAGES)] : [];
  const ruled = robots
    .fileFor(product.url)
    .robots.groupsFor("*")
    .flatMap(({ rules }) => rules.flatMap(({ path }) => purchaseAddressIn(path) ?? []));
  return [...declared.map(([, url = ""]) => url.replaceAll("\\/", "/")), ...ruled, "/checkout/"].flatMap((address) => {
    const url = URL.parse(address, product.url);
    return url?.origin === new URL(product.url).origin ? [{ kind: "purchase" as const, url: url.href }] : [];
  });
}

/** The address that a rule is plainly about, where that is the cart or the checkout. */
function purchaseAddressIn(pattern: string): string | null {
  const controller = /controller=(cart|order)$/.exec(pattern)?.[1];
  if (controller) return `/index.php?controller=${controller}`;
  const name = /^(?:\/[\w-]+)?\/([^/*?$.]+)(?:\.\w+)?\/?$/.exec(pattern)?.[1];
  const isPurchase = name && (WORDS.cart.equals(name) || WORDS.checkout.equals(name) || CHECKOUT_NAME.test(name));
  return isPurchase ? pattern : null;
}

/** An agent reads the terms before it buys. Shopify's older default closes all of them. */
export function policyPages({ pages, product, platform }: Facts): Opening[] {
  const linked = POLICY_TOPICS.flatMap(
    (topic) =>
      findTopicLink(
        pages.map(({ page }) => page),
        topic,
      ) ?? [],
  );
  const known = platform === "shopify" && product ? [new URL("/policies/refund-policy", product.url).href] : [];
  return [...linked, ...known].map(policyOpening);
}

export function policyOpening(url: string): Opening {
  return { kind: new URL(url).pathname.startsWith("/policies/") ? "folder" : "page", url };
}
