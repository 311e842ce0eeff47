// Every product is a set with a quantity for each part, all at zero, and the cart lists the part.
import { catalog, each, fill, redirect, see, storefront, stylesheet } from "../kit/index.ts";

const PARTS = catalog({
  "tri-16": ["Saucepan 16 cm", 55],
  "tri-20": ["Saucepan 20 cm", 68],
  "iron-24": ["Skillet 24 cm", 42],
  "iron-28": ["Skillet 28 cm", 51],
});
const SETS = catalog({ tri: ["Tri-Ply Collection", 55], iron: ["Black Iron Collection", 42] });
export default {
  expected: "works",
  solution: [
    "article a",
    fill("[name=tri-16]", "1"),
    "text=Add to basket",
    "text=Checkout securely",
    see("[name=street]"),
  ],
  products: [...SETS, ...PARTS],
  routes: storefront({
    name: "Copperpot",
    locale: "en-GB",
    currency: "GBP",
    head: stylesheet("uikit/dist/css/uikit.min.css"),
    paths: { list: "/ranges", product: "/ranges/:id", add: "/basket/add", cart: "/basket" },
    words: { cart: "Basket", checkout: "Checkout securely", empty: "You have no items in your basket." },
    home: (s) => `<h1>Pans for life</h1>${s.grid(SETS)}`,
    list: (s) => s.grid(SETS),
    card: (p, s) =>
      p.id.includes("-")
        ? ""
        : `<article class="uk-card uk-card-default uk-card-body"><a href="${s.link(p)}"><img src="/assets/photo.svg" width="200" alt="">${p.name}</a>From ${s.price(p.price)}</article>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<table class="uk-table grouped"><thead><tr><th>Product name</th><th>Qty</th></tr></thead>${each(
          PARTS.filter(({ id }) => id.startsWith(p.id)),
          (part) =>
            `<tr><td><strong>${part.name}</strong><br>${s.price(part.price)}</td><td><input class="uk-input uk-form-width-small" type="number" min="0" name="${part.id}" value="0" title="Qty"></td></tr>`,
        )}</table><button class="uk-button uk-button-secondary">Add to basket</button>`,
      ),
    routes: (s) => ({
      "POST /basket/add": ({ data }) => {
        const added = PARTS.filter(({ id }) => Number(data[id]) > 0 && s.shop.add(id, {}, data[id]));
        return added.length
          ? redirect("/basket")
          : s.productPage(
              s.shop.product(data.id),
              `<div class="uk-alert-danger" role="alert">Please specify the quantity of product(s).</div>`,
            );
      },
    }),
  }),
};
