// A Wix-like site with react-select, a react-modal side cart and a cookie bar.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Shop Now",
    "[data-hook=product-item-container]",
    ".dd__control",
    ".dd__option",
    "[data-hook=add-to-cart]",
    "text=View Cart",
    "[data-hook=CheckoutButton]",
    see("[name=addressLine]"),
  ],
  products: catalog(
    { "fizz-trio": ["Fizz Trio", 18], "oat-milk-soak": ["Oat Milk Soak", 14] },
    { options: { scent: ["Neroli", "Lavender"] } },
  ),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/_api/stores/products",
        cart: "/_api/ecom/current-cart",
        add: "/_api/ecom/current-cart/add-to-cart",
        checkout: "/_api/ecom/checkouts/current",
        order: "/_api/ecom/create-order",
      },
      500,
    ),
    "GET /*": () => page({ title: "Marigold Bath Co.", head: APP, css: "#SITE_PAGES{padding:24px 120px 120px}" }),
  }),
};
