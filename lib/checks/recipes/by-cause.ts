import type { Check } from "@/lib/run/check";
import type { FixRecipe } from "../fix-recipe";
import { EASE_FIREWALL, MEND_SERVER_ERROR, MOVE_AGE_GATE, OPEN_STOREFRONT, TAME_OVERLAY } from "./access-recipes";
import { MEND_SCRIPT_ERROR, RESTOCK } from "./cart-recipes";
import { OFFER_UCP } from "./crawler-file-recipes";
import { OPEN_CART } from "./robots-recipes";
import { MEND_CART_TOOL, MEND_CHECKOUT_TOOL, MEND_UCP_CART, MEND_UCP_CHECKOUT } from "./route-recipes";
import {
  OFFER_DELIVERY,
  OFFER_PAYMENT,
  PUT_ON_SALE,
  SELL_ONLINE,
  STATE_MINIMUM,
  UNMASK_CHECKOUT,
} from "./selling-recipes";

type RecipesByCause = Readonly<Record<string, FixRecipe>>;

/** Causes whose cure is the same at whichever step they are met. */
const ANYWHERE: RecipesByCause = {
  challenge: EASE_FIREWALL,
  access_denied: EASE_FIREWALL,
  password_page: OPEN_STOREFRONT,
  age_gate: MOVE_AGE_GATE,
  overlay: TAME_OVERLAY,
  error_response: MEND_SERVER_ERROR,
  never_loaded: MEND_SERVER_ERROR,
  script_error: MEND_SCRIPT_ERROR,
  sold_out: RESTOCK,
  not_for_sale: PUT_ON_SALE,
  minimum_order: STATE_MINIMUM,
  enquiry_only: SELL_ONLINE,
  checkout_masked: UNMASK_CHECKOUT,
  no_delivery_method: OFFER_DELIVERY,
  no_payment_method: OFFER_PAYMENT,
  robots_closed: OPEN_CART,
  shopify_policy: OFFER_UCP,
  ucp_cart: MEND_UCP_CART,
  ucp_checkout: MEND_UCP_CHECKOUT,
  webmcp_cart: MEND_CART_TOOL,
  webmcp_checkout: MEND_CHECKOUT_TOOL,
};

/** Picks the recipe by the cause that a check recorded. */
export function byCause(fallback: FixRecipe, here: RecipesByCause = {}): (check: Check) => FixRecipe {
  const recipes = new Map(Object.entries({ ...ANYWHERE, ...here }));
  return ({ measured }) => recipes.get(String(measured.cause)) ?? fallback;
}

/** For a file that crawlers look for: a refusal or an error there mostly means that it was never published. */
export function fileRecipe(publish: FixRecipe): (check: Check) => FixRecipe {
  return ({ measured }) => (measured.cause === "challenge" ? EASE_FIREWALL : publish);
}
