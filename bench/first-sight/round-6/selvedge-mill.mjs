// Shopify's Dawn: a cart notification whose checkout button posts the cart, and a Buy it now beside the add.
import { APP, catalog, each, redirect, see, storefront } from "../kit/index.ts";

const radios = (name, legend, values) =>
  `<fieldset><legend>${legend}</legend>${each(values, (v) => `<label><input type="radio" name="${name}" value="${v}" required> ${v}</label> `)}</fieldset>`;

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "[value=M]",
    "[name=add]",
    "[name=checkout]",
    see("#f-street"),
  ],
  products: catalog(
    { chore: ["Chore Jacket", 165], apron: ["Denim Apron", 58] },
    { options: { Size: ["S", "M", "L"] } },
  ),
  routes: storefront({
    name: "Selvedge Mill",
    locale: "en-GB",
    currency: "GBP",
    head: APP,
    structured: true,
    paths: { list: "/collections/all", checkout: "/checkouts/cn/Z2NwLWV1" },
    words: { order: "Pay now" },
    buy: (p, s) =>
      s.addForm(
        p,
        `${radios("Size", "Size", p.options.Size)}<button name="add">Add to basket</button> <button type="button" class="shopify-payment-button__button">Buy it now</button>`,
      ),
    added: (s) => s.lines(),
    end: () =>
      `<div id="cart-notification" role="dialog" aria-label="Item added to your cart" hidden style="position:fixed;top:70px;right:30px;background:#fff;border:1px solid;padding:24px"><h2>Item added to your cart</h2><div></div><a href="/cart">View cart</a><form action="/cart" method="post"><button name="checkout">Check out</button></form></div>`,
    routes: (s) => ({ "POST /cart": () => redirect(s.paths.checkout) }),
  }),
};
