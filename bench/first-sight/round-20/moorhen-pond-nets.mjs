// The call that opens a checkout ends in a gateway timeout, and the cart shows the failure.
import { catalog, pause, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".teaser a", "#buy button", "#start", see("text=Something went wrong")],
  products: catalog({ skimmer: ["Leaf Skimmer", 17], "dip-net": ["Dipping Net", 9] }),
  routes: storefront({
    name: "Moorhen Aquatics",
    locale: "en-GB",
    currency: "GBP",
    words: { cart: "Basket", add: "Add to basket" },
    paths: { product: "/p/:id", cart: "/basket" },
    card: (p, s) =>
      `<section class="teaser">${picture(p)}<h2>${p.name}</h2><p>Only ${s.price(p.price)}</p><a href="${s.link(p)}">View product</a></section>`,
    cart: (s) =>
      `${s.lines()}<p id="fault" role="alert"></p><button id="start">Go to checkout</button><script>start.onclick=async()=>{start.disabled=true;const r=await fetch('/api/checkout/session',{method:'POST'});start.disabled=false;if(r.ok)location=(await r.json()).url;else fault.textContent='Something went wrong. Please try again later.'}</script>`,
    routes: (s) => ({
      "POST /api/checkout/session": () => pause(1200).then(() => status(504, "<h1>504 Gateway Time-out</h1>")),
      "GET /checkout": () => s.cartPage(),
    }),
  }),
};
