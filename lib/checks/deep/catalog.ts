import { DIMENSIONS, severitySchema } from "@/lib/run/deep-vocabulary";
import { cartPriceMatches } from "./cart/cart-price-matches";
import { checkoutAutofill } from "./checkout/checkout-autofill";
import { checkoutFieldsLabelled } from "./checkout/checkout-fields-labelled";
import { costsBeforePayment } from "./checkout/costs-before-payment";
import { guestCheckout } from "./checkout/guest-checkout";
import { CONFORMANCE_CHECKS } from "./conformance";
import type { DeepCheck } from "./definition";
import { productTitlesDistinct } from "./discover/product-titles-distinct";
import { productsInSitemap } from "./discover/products-in-sitemap";
import { sitemapUrlsAnswer } from "./discover/sitemap-urls-answer";
import { deliveryTime } from "./follow-up/delivery-time";
import { orderTracking } from "./follow-up/order-tracking";
import { returnProcedure } from "./follow-up/return-procedure";
import { writtenSupport } from "./follow-up/written-support";
import { WALK_CHECKS } from "./from-walk";
import { LIVE_CHECKS } from "./live/live-checks";
import { productPagesLoad } from "./reach/product-pages-load";
import { productsOpenToAssistants } from "./reach/products-open-to-assistants";
import { productsWithoutScripts } from "./reach/products-without-scripts";
import { storefrontOpen } from "./reach/storefront-open";
import { REVIEW_CHECKS } from "./review/review-checks";
import { contactDetails } from "./trust/contact-details";
import { legalPages } from "./trust/legal-pages";
import { returnsTerms } from "./trust/returns-terms";
import { secureConnection } from "./trust/secure-connection";
import { shippingTerms } from "./trust/shipping-terms";
import { pageDataFeedAgree } from "./understand/page-data-feed-agree";
import { productDataComplete } from "./understand/product-data-complete";
import { productIdentifiers } from "./understand/product-identifiers";
import { productsDescribed } from "./understand/products-described";
import { variantsUnambiguous } from "./understand/variants-unambiguous";

const HARD_CHECKS = [
  storefrontOpen,
  productPagesLoad,
  productsOpenToAssistants,
  productsWithoutScripts,
  sitemapUrlsAnswer,
  productsInSitemap,
  productTitlesDistinct,
  productDataComplete,
  pageDataFeedAgree,
  variantsUnambiguous,
  productIdentifiers,
  productsDescribed,
  returnsTerms,
  shippingTerms,
  contactDetails,
  legalPages,
  secureConnection,
  cartPriceMatches,
  guestCheckout,
  costsBeforePayment,
  checkoutFieldsLabelled,
  checkoutAutofill,
  orderTracking,
  deliveryTime,
  returnProcedure,
  writtenSupport,
];

const placeOf = ({ dimension, severity }: DeepCheck): number =>
  10 * DIMENSIONS.indexOf(dimension) + severitySchema.options.indexOf(severity);

/** By dimension, the gravest first. */
export const DEEP_CHECKS: readonly DeepCheck[] = [
  ...WALK_CHECKS,
  ...HARD_CHECKS,
  ...CONFORMANCE_CHECKS,
  ...LIVE_CHECKS,
  ...REVIEW_CHECKS,
].toSorted((a, b) => placeOf(a) - placeOf(b));
