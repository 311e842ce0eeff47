// No payment provider is set up, so the checkout request is refused and the cart says so.
import { catalog, picture, redirect, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".peel a", "#buy button", "#pay", see("text=can't accept payments")],
  products: catalog({ "perforated-peel": ["Perforated Peel 12in", 55], "turning-peel": ["Turning Peel", 49] }),
  routes: storefront({
    name: "Cinder Oven Tools",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { list: "/s/shop", product: "/product/:id", cart: "/s/cart" },
    card: (p, s) =>
      `<div class="peel w-cell"><a href="${s.link(p)}">${picture(p)}<p class="w-product-title">${p.name}</p></a><p>${s.price(p.price)}</p></div>`,
    buy: (p, s) => s.addForm(p, `<button class="w-button">Add to Cart <span>${s.price(p.price)}</span></button>`),
    cart: (s) =>
      `${s.lines()}<div id="problem" role="alert"></div><button id="pay" onclick="fetch('/api/checkout-link',{method:'POST'}).then(r=>r.json()).then(r=>r.url?location=r.url:problem.textContent=r.message)">Checkout</button>`,
    routes: () => ({
      "POST /api/checkout-link": () => status(503, { message: "This store can't accept payments right now." }),
      "GET /checkout": () => redirect("/s/cart"),
    }),
  }),
};
