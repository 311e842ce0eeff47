// The checkout's upstream is down: 502.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".product-block a", "#buy button", ".cart-next", see("text=502 Bad Gateway")],
  products: catalog({ "muts-rood": ["IJsmuts rood", 27.5], "muts-blauw": ["IJsmuts blauw", 27.5] }),
  routes: storefront({
    name: "Hylper Mutsen",
    locale: "nl-NL",
    currency: "EUR",
    paths: { list: "/collectie/", product: "/nl/:id.html", cart: "/nl/cart/", checkout: "/nl/checkout/" },
    card: (p, s) =>
      `<div class="product-block"><a href="${s.link(p)}">${picture(p)}${p.name}</a><p>${s.price(p.price)} Incl. btw</p></div>`,
    buy: (p, s) => s.addForm(p, "<p>Voor 16:00 besteld, morgen in huis</p><button>Toevoegen aan winkelwagen</button>"),
    cart: (s) => `${s.lines()}<a class="cart-next" href="/nl/checkout/">Afrekenen</a>`,
    routes: () => ({
      "GET /nl/checkout/": () =>
        status(502, "<title>502 Bad Gateway</title><center><h1>502 Bad Gateway</h1><hr>nginx</center>"),
    }),
  }),
};
