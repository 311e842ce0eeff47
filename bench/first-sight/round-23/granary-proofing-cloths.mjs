// Broken at checkout: the proxy cannot reach the checkout service.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".cloth", "#buy button", "text=Continue to checkout", see("text=502 Bad Gateway")],
  products: catalog({ couche: ["Flax Couche", 19], liner: ["Banneton Liner", 8] }),
  routes: storefront({
    name: "The Granary Store",
    locale: "en-GB",
    currency: "GBP",
    card: (p, s) =>
      `<a class="cloth" href="${s.link(p)}">${picture(p, 250)}<b>${p.name}</b><br>${s.price(p.price)}</a>`,
    cart: (s) =>
      `${s.lines()}<details><summary>Add a gift note</summary><textarea aria-label="Gift note"></textarea></details><form action="/checkout"><button>Continue to checkout</button></form>`,
    routes: () => ({
      "GET /checkout": () => status(502, "<title>502 Bad Gateway</title><center><h1>502 Bad Gateway</h1></center>"),
    }),
  }),
};
