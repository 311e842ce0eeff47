import { catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    "open-strings": ["Twelve Open-string Études (PDF)", 0],
    "thumb-position": ["Thumb Position Primer (PDF)", 0],
  }),
  solution: ["article a", "#buy button", "text=Continue", see("text=Your download is ready")],
  routes: storefront({
    name: "Spike & Rosin Editions",
    locale: "en-US",
    currency: "USD",
    structured: true,
    head: stylesheet("@picocss/pico/css/pico.min.css"),
    cart: (s) => `${s.lines()}<form method="post" action="/checkout"><button>Continue</button></form>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /checkout": () => s.order("Your download is ready. Order"),
    }),
  }),
};
