import { type FixRecipe, steps } from "../fix-recipe";
import { READ_LOGS, RULE_OUT_ADD_ONS } from "./places";

const AGAIN = "Test again with the trial of routes: it repeats the same calls.";
const UCP_WHY =
  "An assistant that buys through UCP never sees your pages. When the endpoint fails, it tells its shopper that you cannot be bought from.";
const WEBMCP_WHY =
  "An assistant in the shopper's browser calls these tools in place of pressing your buttons, and believes what they answer.";

export const MEND_UCP_CART: FixRecipe = {
  id: "mend-ucp-cart",
  title: "Make your UCP endpoint keep what an agent adds",
  why: UCP_WHY,
  who: "developer",
  reach: "site",
  steps: steps(
    "The report lists each call under “The three ways to buy”, with the variant's id. A cart made with that id must come back with that very variant.",
    "Check that the variant is on sale to agents too: in stock, in this country's market, and in the sales channel that serves UCP.",
    READ_LOGS,
    AGAIN,
  ),
};

export const MEND_UCP_CHECKOUT: FixRecipe = {
  id: "mend-ucp-checkout",
  title: "Make your UCP endpoint open a checkout",
  why: UCP_WHY,
  who: "developer",
  reach: "site",
  steps: steps(
    "A checkout must open with nothing but its lines. Where it needs an address or a person, answer with the status incomplete or requires_escalation and a continue_url, and not with an error.",
    READ_LOGS,
    AGAIN,
  ),
};

export const MEND_CART_TOOL: FixRecipe = {
  id: "mend-cart-tool",
  title: "Mend the WebMCP tool that fills your cart",
  why: WEBMCP_WHY,
  who: "developer",
  reach: "site",
  steps: steps(
    "The report lists each call under “The three ways to buy”, with its input. Repeat it on the product's page with the browser's console open.",
    "The tool must answer only once the store has kept the item, and with an error when it has not. Shopify's cart tools go through the theme's Shopify.actions, so there a theme or a cart app is the likely cause.",
    RULE_OUT_ADD_ONS,
    AGAIN,
  ),
};

export const MEND_CHECKOUT_TOOL: FixRecipe = {
  id: "mend-checkout-tool",
  title: "Mend the WebMCP tool that leads to your checkout",
  why: WEBMCP_WHY,
  who: "developer",
  reach: "site",
  steps: steps(
    "Put a product in the cart, and call the tool with the browser's console open. It must go to the checkout, or answer with its address.",
    RULE_OUT_ADD_ONS,
    AGAIN,
  ),
};
