// Flowbite's dropdown holds the cart; one-time purchase is the chosen plan.
import { catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    (page) => page.waitForLoadState(),
    "#myCart",
    "#cartMenu a",
    see("#f-street"),
  ],
  products: catalog({ kit: ["Home Brew Kit", 45], scoby: ["Live Culture", 14] }),
  routes: storefront({
    name: "Scoby Lab",
    locale: "en-US",
    currency: "USD",
    head: [stylesheet("flowbite/dist/flowbite.min.css"), script("flowbite/dist/flowbite.min.js")].join(""),
    cartLink: (s) =>
      `<button id="myCart" data-dropdown-toggle="cartMenu">My Cart (${s.shop.count})</button><div id="cartMenu" class="hidden z-10 bg-white p-4 shadow">${s.shop.count ? `${s.lines()}<a href="/checkout" role="button">Proceed to Checkout</a>` : s.words.empty}</div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><label><input type="radio" name="selling_plan" value="" checked> One-time purchase</label></p><p><label><input type="radio" name="selling_plan" value="monthly"> Subscribe &amp; save 10%</label></p><button class="bg-blue-700 text-white rounded-lg px-5 py-2.5">Add · ${s.price(p.price)}</button>`,
      ),
    added: (s) => redirect(s.link(s.shop.lines.at(-1))),
  }),
};
