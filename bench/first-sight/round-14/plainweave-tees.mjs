// A Next-style headless shop: server pages, a Radix select and sheet, and actions posted to the page's own address.
import { APP, catalog, each, inputs, page, picture, productLd, redirect, see, status } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "li a",
    "[role=combobox]",
    "[role=option]:has-text('M')",
    "[aria-label='Add to cart']",
    "text=Proceed to Checkout",
    see("[name=postalCode]"),
  ],
  products: catalog(
    { "heavy-tee": ["Heavyweight Tee", 42], "pocket-tee": ["Pocket Tee", 45], "long-sleeve": ["Long Sleeve", 54] },
    { options: { size: ["XS", "S", "M", "L"] }, soldOut: ["XS"] },
  ),
  routes: (shop) => {
    const doc = (title, main, product) =>
      page({
        title,
        head: APP,
        css: "ul{list-style:none}.sheet{position:fixed;inset:0 0 0 auto;width:340px;padding:24px;background:#fff}.scrim{position:fixed;inset:0;background:#0005}.menu{background:#fff;border:1px solid;padding:8px 30px}[data-disabled]{opacity:.4}",
        body: `<header><a href="/">PLAINWEAVE</a><a href="/search">All</a><span id="app"></span></header><main>${main}</main><script id="__DATA__" type="application/json">${JSON.stringify({ product, cart: shop.cart })}</script>`,
      });
    const all = () =>
      doc(
        "Plainweave",
        `<ul class="grid">${each(shop.products, (p) => `<li class="aspect-square"><a href="/product/${p.id}">${picture(p, 300)}<h3>${p.name}</h3><p>$${p.price}.00 USD</p></a></li>`)}</ul>`,
      );
    return {
      "GET /": all,
      "GET /search": all,
      "GET /product/:id": ({ product: p }) =>
        doc(
          p.name,
          `${productLd(p, "USD")}<div class="grid">${picture(p, 460)}<div><h1>${p.name}</h1><p>$${p.price}.00 USD</p><div id="purchase"></div></div></div>`,
          p,
        ),
      "POST /product/:id": ({ data }) =>
        shop.add(data.id, data) ? shop.cart : status(422, { error: "Error adding item to cart" }),
      "GET /cart/c/Z2NwLXVz": () =>
        shop.count
          ? shop.checkout(
              page({
                title: "Checkout - Plainweave",
                css: "",
                body: `<main><h1>Plainweave</h1><form method="post"><h2>Contact</h2>${inputs("placeholder", { email: "Email", lastName: "Last name", address1: "Address", postalCode: "ZIP code" })}<p>Total USD $${shop.total}.00</p><button>Pay now</button></form></main>`,
              }),
            )
          : redirect("/"),
      "POST /cart/c/Z2NwLXVz": () => shop.order("<h1>Thank you</h1>"),
    };
  },
};
