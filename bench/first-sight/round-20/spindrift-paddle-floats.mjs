// The checkout's script is missing from the server, so the cart's button throws and goes nowhere.
import { catalog, picture, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /HostedCheckout is not defined/,
  solution: [".item a", "#buy button", "#pay"],
  products: catalog({ foam: ["Foam Paddle Float", 44], inflatable: ["Dual Chamber Float", 52] }),
  routes: storefront({
    name: "Spindrift Sea Kayak",
    locale: "en-CA",
    currency: "CAD",
    paths: { list: "/safety", product: "/safety/:id" },
    card: (p, s) =>
      `<dl class="item"><dt><a href="${s.link(p)}">${picture(p)}${p.name}</a></dt><dd>${s.price(p.price)}</dd></dl>`,
    cart: (s) =>
      `${s.lines()}<button id="pay" type="button">Checkout securely</button><script src="/js/hosted-checkout.3f9a.js"></script><script>pay.onclick=()=>HostedCheckout.open({amount:${s.shop.total}})</script>`,
    routes: (s) => ({ "GET /checkout": () => s.cartPage() }),
  }),
};
