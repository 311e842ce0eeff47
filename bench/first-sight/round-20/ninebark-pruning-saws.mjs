// Headless UI on server-listed pages: a listbox, a slide-over, and a hosted payment page.
import { APP, catalog, each, inputs, page, picture, see } from "../kit/index.ts";

const shell = (title, main) =>
  page({
    title,
    head: APP,
    css: ".over{position:fixed;inset:0;background:#0006}.panel{float:right;height:100%;width:360px;padding:24px;background:#fff}[role=listbox]{background:#fff;border:1px solid;padding:10px}",
    body: `<header><a href="/">Ninebark</a><span id="bag-slot"></span></header><main>${main}<div id="app"></div></main>`,
  });
export default {
  expected: "works",
  solution: [
    "main a",
    "text=Select teeth",
    "[role=option]",
    "text=Add To Cart",
    "text=Proceed to Checkout",
    see("[name=cardNumber]"),
  ],
  products: catalog(
    { folding: ["Folding Saw 210", 39], pole: ["Pole Saw Head", 72] },
    { options: { teeth: ["Fine", "Coarse"] } },
  ),
  routes: (shop) => ({
    "GET /": () =>
      shell(
        "Ninebark",
        `<h1>Saws that cut on the pull</h1><ul class="grid">${each(shop.products, (p) => `<li><a href="/product/${p.id}">${picture(p)}${p.name} <span>$${p.price}.00 USD</span></a></li>`)}</ul>`,
      ),
    "GET /product/:id": ({ product: p }) =>
      shell(
        p.name,
        `${picture(p, 320)}<h1>${p.name}</h1><p>$${p.price}.00 USD</p><script id="data" type="application/json">${JSON.stringify(p)}</script>`,
      ),
    "POST /product/:id": ({ data }) => ({ ok: shop.add(data.id, data), cart: shop.cart }),
    "GET /api/cart": () => shop.cart,
    "POST /api/checkout_sessions": () => ({ url: shop.count ? "/c/pay/cs_a1Zk" : "/" }),
    "GET /c/pay/*": () =>
      shop.checkout(
        page({
          title: "Ninebark",
          css: "",
          body: `<main class="grid"><div>Pay Ninebark<h2>$${shop.total}.00</h2>${each(shop.lines, (l) => l.name)}</div><form method="post">${inputs("labelled", { email: "Email", shippingName: "Full name", cardNumber: "Card information" })}<button>Pay</button></form></main>`,
        }),
      ),
    "POST /c/pay/*": () => shop.order("Thanks for your payment"),
  }),
};
