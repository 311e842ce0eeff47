import { type FixRecipe, steps } from "../fix-recipe";
import { RULE_OUT_ADD_ONS } from "./places";

// Causes that the store itself names: it is not set up to sell this, or not to a guest.

export const OFFER_PAYMENT: FixRecipe = {
  id: "offer-payment",
  title: "Switch on a way to pay",
  why: "Your checkout says that it cannot take a payment. Nobody who sees that page can buy, person or agent.",
  who: "owner",
  reach: "site",
  steps: steps(
    {
      shopify: "Go to Settings > Payments and finish setting up a provider. The store also needs a paid plan.",
      woocommerce: "Go to WooCommerce > Settings > Payments and enable at least one method.",
      magento: "Go to Stores > Configuration > Sales > Payment Methods and enable at least one method.",
      bigcommerce: "Go to Settings > Payments and set up a method for each currency that you sell in.",
      wix: "Go to Settings > Accept Payments and connect a method. The site also needs a plan that takes payments.",
      squarespace: "Go to Settings > Payments and connect a processor. The site also needs a plan that takes payments.",
      prestashop: "Enable a module under Payment > Payment Methods, and allow it under Payment > Preferences.",
      shopware: "Activate a method under Settings > Payment methods, and assign it to the sales channel.",
      opencart: "Under Extensions > Extensions > Payments, install and enable a method, and check its Geo Zone.",
      generic: "In your store's payment settings, enable at least one method.",
    },
    "Check that the method is not limited to signed-in customers, to another country or currency, or to a larger total.",
    "In a private window, add a product and check that the checkout offers the method.",
  ),
};

export const OFFER_DELIVERY: FixRecipe = {
  id: "offer-delivery",
  title: "Offer a delivery method for this address",
  why: "Your checkout says that it cannot deliver the order, so it never gets as far as payment.",
  who: "owner",
  reach: "site",
  steps: steps(
    {
      shopify: "Go to Settings > Shipping and delivery, and give each zone of the product's profile a rate.",
      woocommerce: "Go to WooCommerce > Settings > Shipping, and give each zone that you sell to an enabled method.",
      magento: "Go to Stores > Configuration > Sales > Delivery Methods and enable one for the countries you sell to.",
      bigcommerce: "Go to Settings > Shipping and give each zone that you sell to a method.",
      wix: "Go to Settings > Shipping, delivery & fulfillment and give each region a rate.",
      squarespace: "In your store's Shipping settings, add an option for each country that you sell to.",
      prestashop: "Under Shipping > Carriers, enable a carrier for the zone, the Guest group and the product's weight.",
      shopware: "Under Settings > Shipping, activate a method with a price, and assign it to the sales channel.",
      opencart: "Under Extensions > Extensions > Shipping, install and enable a method, and check its Geo Zone.",
      generic: "In your store's shipping settings, enable a method for each country that you sell to.",
    },
    "If you do not deliver to the address named here, take its country out of the checkout's list.",
  ),
};

export const UNMASK_CHECKOUT: FixRecipe = {
  id: "unmask-checkout",
  title: "Make the checkout form usable",
  why: "The form appeared, but stayed covered or disabled. That is mostly a background request that never finishes.",
  who: "developer",
  reach: "site",
  steps: steps(
    "In a private window, open the checkout with the browser's Network panel and Console open. Look for the request that fails or hangs while the form is covered.",
    "Keep the checkout, and the requests that refresh its totals, out of every page cache and script optimiser.",
    RULE_OUT_ADD_ONS,
  ),
};

export const SELL_ONLINE: FixRecipe = {
  id: "sell-online",
  title: "Let the cart end in a checkout",
  why: "Your cart leads to a request for a quote. An agent cannot finish a purchase that waits for your reply.",
  who: "owner",
  reach: "site",
  steps: steps(
    "If you sell by quotation on purpose, change nothing, and say so on the product page so that an agent can tell its user.",
    "Otherwise switch off the quote or catalogue add-on for products with a fixed price, and switch on a way to pay.",
  ),
};

export const PUT_ON_SALE: FixRecipe = {
  id: "put-on-sale",
  title: "Put the product on sale in this store",
  why: "Its page shows the product, and says that it cannot be bought here. An agent moves on to a store where it can.",
  who: "owner",
  reach: "product",
  steps: steps(
    {
      shopify: "Check that the product uses a template with the Buy buttons block, and that no app hides the button.",
      woocommerce:
        "Check that the product has a price and is not of the External/Affiliate type, and switch off Coming soon (WooCommerce > Settings > Site visibility) and any catalogue-mode plugin.",
      magento: "Check that the product is enabled and salable, and switch off any extension that hides the button.",
      bigcommerce: 'Edit the product and, under Purchasability, choose "This product can be purchased".',
      wix: "Show the Add to Cart button on the product page, and check the product's inventory.",
      squarespace: "Check that the product is public and in stock, and that no custom code hides its button.",
      prestashop:
        'Switch off catalog mode under Shop Parameters > Product Settings, and switch on the product\'s "Available for order".',
      shopware: "Check that the product is active and available in this sales channel.",
      generic: "Switch off catalogue or coming-soon mode, and check that the product is switched on for sale.",
    },
    "If it is not for sale on purpose, list products that are ahead of it.",
  ),
};

export const STATE_MINIMUM: FixRecipe = {
  id: "state-minimum",
  title: "State your minimum order where an agent reads it",
  why: "The cart was below your minimum, so the checkout stayed shut. An agent that is sent for one item gives up there.",
  who: "owner",
  reach: "site",
  steps: steps(
    "State the minimum on every product page, beside the price, and in the cart say how much is missing.",
    "Where you can, replace the minimum with a small-order fee, which an agent can show to its user and accept.",
  ),
};
