import { type FixRecipe, steps } from "../fix-recipe";
import { byCause } from "./by-cause";
import { RULE_OUT_ADD_ONS } from "./places";

export const ALLOW_GUEST_CHECKOUT: FixRecipe = {
  id: "allow-guest-checkout",
  title: "Let shoppers buy without an account",
  why: "An AI shopper cannot open an account for its user, so a required sign-in ends the purchase.",
  who: "owner",
  reach: "site",
  steps: steps(
    {
      shopify: "Go to Settings > Checkout and turn off the option that requires customers to sign in before checkout.",
      woocommerce: "Go to WooCommerce > Settings > Accounts & Privacy and enable guest checkout.",
      magento:
        "Go to Stores > Configuration > Sales > Checkout > Checkout Options and set Allow Guest Checkout to Yes.",
      bigcommerce: "Go to Settings > Checkout and allow guest checkout.",
      wix: "Under Settings > Checkout, and in the store pages' Permissions, remove any rule that limits buying to members.",
      squarespace:
        "Squarespace asks for an account only for subscriptions and memberships. Offer the product as a one-time purchase too.",
      prestashop: "Go to Shop Parameters > Order Settings and turn on Enable guest checkout.",
      shopware:
        "Go to Settings > Log-in & sign-up and stop creating a customer account by default, so that guests can order.",
      opencart:
        "Under System > Settings, edit the store and turn Guest Checkout on in the Option tab. A cart with a download or a subscription always needs an account.",
      generic: 'Put a "Continue as guest" choice beside the sign-in form, and let the cart work without an account.',
    },
    "Offer the account after the order instead.",
    "In a private window, add a product and check that you reach the address form without signing in.",
  ),
};

const MEND_CHECKOUT: FixRecipe = {
  id: "mend-checkout",
  title: "Clear the way from the cart to the checkout",
  why: "The product was in the cart, and no checkout form followed. This is the last step before a sale.",
  who: "developer",
  reach: "site",
  steps: steps(
    'In a private window, add this product and open the cart. It should show a button labelled "Checkout" that leads to a form for contact or delivery details.',
    {
      shopify:
        "Check that the store has a plan and a payment provider (Settings > Payments), and that no checkout rule blocks the cart.",
      woocommerce:
        "Under WooCommerce > Settings > Advanced, check that a checkout page is chosen and that it holds the Checkout block.",
      magento:
        "Under Stores > Configuration > Sales, check that Onepage Checkout is enabled, and look at the Minimum Order Amount.",
      bigcommerce:
        "Check that a payment method is on under Settings > Payments, and that any custom checkout under Settings > Checkout loads.",
      wix: "Check that the site has a plan that takes payments, and a method connected under Settings > Accept Payments.",
      squarespace: "Check that the site has a plan that takes payments, and a payment processor connected.",
      prestashop:
        "Under Shop Parameters > Order Settings, look at the minimum purchase total, and check that catalog mode is off.",
      shopware:
        "Check that the sales channel has a shipping and a payment method whose availability rules fit a guest.",
      opencart:
        "Under System > Settings, look at Stock Checkout on the Option tab, and check the product's Minimum Quantity.",
      generic:
        "Check that the checkout route works for a new visitor's session, and that any minimum order is stated in the cart.",
    },
    RULE_OUT_ADD_ONS,
  ),
};

export const checkoutRecipe = byCause(MEND_CHECKOUT, { sign_in: ALLOW_GUEST_CHECKOUT });
