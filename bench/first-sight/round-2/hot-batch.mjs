// A static site with a drop-in Vue cart: buttons carry the item as data, and cart and checkout are one overlay with hash routes.
import { APP, catalog, jsonApi, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=The sauces",
    "article a",
    ".dropcart-add-item",
    "#dropcart >> text=Checkout",
    see("[name=address1]"),
  ],
  products: catalog({ "smoked-habanero": ["Smoked Habanero", 11], "green-mamba": ["Green Mamba", 9.5] }),
  routes: storefront({
    name: "Hot Batch",
    locale: "en-NZ",
    currency: "NZD",
    head: APP,
    paths: { list: "/sauces/", product: "/sauces/:id/", add: "/dropcart/api/cart/items" },
    css: ".dropcart-modal{position:fixed;inset:0;background:#f1f2f4;padding:60px 25%;overflow:auto}",
    header: () =>
      `<header><a href="/">HOT BATCH</a><a href="/sauces/">The sauces</a><a href="/info/about">Stockists</a><button class="dropcart-checkout">🛒 <span id="count">0</span></button></header>`,
    home: () => "<h1>Small batch. Big burn.</h1><p>Fermented for ninety days.</p>",
    buy: (p) =>
      `<p>Heat: 🌶🌶🌶 · 150 ml</p><button class="dropcart-add-item" data-item-id="${p.id}" data-item-price="${p.price}" data-item-name="${p.name}">Grab a bottle</button>`,
    added: (s) => s.shop.cart,
    end: () => `<div id="dropcart"></div>`,
    routes: (s) => ({
      ...jsonApi(
        s.shop,
        {
          catalog: "/dropcart/api/products",
          cart: "/dropcart/api/cart",
          add: "/dropcart/api/cart/items",
          checkout: "/dropcart/api/session",
          order: "/dropcart/api/pay",
        },
        450,
      ),
      "GET /cart": () => status(404, "<h1>Page not found</h1>"),
      "GET /checkout": () => status(404, "<h1>Page not found</h1>"),
    }),
  }),
};
