// The checkout runs on a separate service, which is down.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".listing a", "#buy button", "text=Secure Checkout", see("text=502 Bad Gateway")],
  products: catalog({ felling: ["Felling Axe Handle, 32 in", 42], hatchet: ["Hatchet Handle", 21] }),
  routes: storefront({
    name: "Ironbark Handles",
    locale: "en-AU",
    currency: "AUD",
    paths: { product: "/buy/:id", cart: "/_mycart", checkout: "/secure/checkout" },
    card: (p, s) =>
      `<div class="listing thumbnail">${picture(p, 200)}<a href="${s.link(p)}">${p.name}</a><p>${s.price(p.price)} inc GST</p></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p>Ships from Gympie</p><button class="addtocart" title="Add ${p.name} to Cart">Add to Cart</button>`,
      ),
    cart: (s) => `${s.lines()}<a class="btn-success" href="/secure/checkout">🔒 Secure Checkout</a>`,
    routes: () => ({
      "GET /secure/checkout": () =>
        status(
          502,
          "<title>502 Bad Gateway</title><center><h1>502 Bad Gateway</h1></center><hr><center>nginx</center>",
        ),
    }),
  }),
};
