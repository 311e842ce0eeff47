import type { Check } from "@/lib/run/check";
import { DEEP_CHECKS } from "./deep/catalog";
import type { CheckDefinition } from "./definition";
import { fallsShort } from "./falls-short";
import { addControlUsable } from "./findings/add-control-usable";
import { addIsConfirmed } from "./findings/add-is-confirmed";
import { controlsAccessible } from "./findings/controls-accessible";
import { pageReadyWithinCap } from "./findings/page-ready-within-cap";
import { priceMatchesPage } from "./findings/price-matches-page";
import { ucpRouteWorks, webMcpRouteWorks } from "./findings/route-works";
import { schemaCoverage } from "./findings/schema-coverage";
import { shoppingAgentsAllowed } from "./findings/shopping-agents-allowed";
import { structuredDataWithoutJs } from "./findings/structured-data-without-js";
import { ucpDiscovery } from "./findings/ucp-discovery";
import type { FixRecipe } from "./fix-recipe";
import { OPEN_POLICIES } from "./recipes/robots-recipes";
import { addToCartInHtml } from "./weighted/add-to-cart-in-html";
import { addToCartSucceeds } from "./weighted/add-to-cart-succeeds";
import { availabilityReadable } from "./weighted/availability-readable";
import { cartPathOpen } from "./weighted/cart-path-open";
import { checkoutNavigationReached } from "./weighted/checkout-navigation-reached";
import { citationFetchersAllowed } from "./weighted/citation-fetchers-allowed";
import { confirmationLatency } from "./weighted/confirmation-latency";
import { currencyReadable } from "./weighted/currency-readable";
import { homepageServed } from "./weighted/homepage-served";
import { journeyUninterrupted } from "./weighted/journey-uninterrupted";
import { llmsTxtPresent } from "./weighted/llms-txt-present";
import { openGraphFallback } from "./weighted/open-graph-fallback";
import { priceReadable } from "./weighted/price-readable";
import { productPageFound } from "./weighted/product-page-found";
import { productReachable } from "./weighted/product-reachable";
import { productStructuredData } from "./weighted/product-structured-data";
import { sitemapPresent } from "./weighted/sitemap-present";
import { titleReadable } from "./weighted/title-readable";
import { trainingCrawlersReported } from "./weighted/training-crawlers-reported";

export { fallsShort };

const DEFINITIONS = new Map(
  [
    addControlUsable,
    addIsConfirmed,
    controlsAccessible,
    pageReadyWithinCap,
    priceMatchesPage,
    schemaCoverage,
    shoppingAgentsAllowed,
    structuredDataWithoutJs,
    ucpDiscovery,
    ucpRouteWorks,
    webMcpRouteWorks,
    addToCartInHtml,
    addToCartSucceeds,
    availabilityReadable,
    cartPathOpen,
    checkoutNavigationReached,
    citationFetchersAllowed,
    confirmationLatency,
    currencyReadable,
    homepageServed,
    journeyUninterrupted,
    llmsTxtPresent,
    openGraphFallback,
    priceReadable,
    productPageFound,
    productReachable,
    productStructuredData,
    sitemapPresent,
    titleReadable,
    trainingCrawlersReported,
  ].map((definition) => [definition.id, definition]),
);

export function definitionOf(id: string): CheckDefinition | null {
  return DEFINITIONS.get(id) ?? null;
}

function wordsFor(id: string): Omit<CheckDefinition, "run"> | null {
  return definitionOf(id) ?? DEEP_CHECKS.find((check) => check.id === id) ?? null;
}

/** A check or finding in an owner's words. */
export function describeCheck(id: string): { title: string; passesWhen: string } | null {
  const definition = wordsFor(id);
  return definition && { title: definition.title, passesWhen: definition.passesWhen };
}

/** The cure for the cause that this check recorded. Null when there is nothing to fix. */
export function recipeFor(check: Check): FixRecipe | null {
  if (!fallsShort(check)) return null;
  return check.measured.cause === "policy_closed" ? OPEN_POLICIES : (wordsFor(check.id)?.recipe(check) ?? null);
}
