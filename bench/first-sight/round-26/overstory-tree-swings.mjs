import { catalog, each, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "oak-plank": ["Oak Plank Swing", 115], "maple-disc": ["Maple Disc Swing", 72] },
    { options: { rope: ["15 ft", "25 ft", "40 ft"] } },
  ),
  solution: ["h3", "a:text('25 ft')", "#buy button:enabled", "text=Checkout securely", see("#order_email")],
  routes: storefront({
    name: "Overstory",
    locale: "en-US",
    currency: "USD",
    structured: true,
    head: `<script type="module" src="/vendor/@hotwired/turbo/dist/turbo.es2017-esm.js"></script>`,
    paths: { list: "/t/swings", add: "/line_items", checkout: "/checkout/registration" },
    css: ".pill{display:inline-block;border:1px solid #999;padding:8px 14px;margin:4px;text-decoration:none}.pill[aria-current=true]{background:#253;color:#fff}",
    buy: (product, site) =>
      `<turbo-frame id="variant" src="/variants/${product.id}"><p>Loading options…</p><noscript>${site.addForm(product)}</noscript></turbo-frame>`,
    cart: (site) =>
      `${site.lines()}<form method="post" action="/cart"><input type="hidden" name="_method" value="patch"><button name="checkout" data-turbo-submits-with="One moment…">Checkout securely</button></form>`,
    checkout: () =>
      `<h1>Checkout</h1><form method="post" action="/checkout/email"><h2>Checkout as a guest</h2><label for="order_email">Email</label> <input id="order_email" type="email" name="order[email]" required> <input type="submit" value="Continue"></form>`,
    routes: (site) => ({
      "GET /variants/:id": ({ product, data }) => {
        const rope = product.options.rope.find((value) => value === data.rope) ?? "";
        const pills = each(
          product.options.rope,
          (value) =>
            `<a class="pill" aria-current="${value === rope}" href="/variants/${product.id}?rope=${encodeURIComponent(value)}">${value}</a>`,
        );
        return `<turbo-frame id="variant"><p>Rope length: ${rope}</p>${pills}${site.addForm(product, `<input type="hidden" name="rope" value="${rope}"><p><button ${rope ? "" : "disabled"}>${rope ? "Add to cart" : "Select a rope length"}</button></p>`, `data-turbo-frame="_top"`)}</turbo-frame>`;
      },
      "POST /cart": () => redirect(site.paths.checkout),
      "POST /checkout/email": () => site.shop.sent("details", redirect(site.paths.checkout)),
    }),
  }),
};
