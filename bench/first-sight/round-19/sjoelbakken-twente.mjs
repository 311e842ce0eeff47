// The checkout loses its session and sends every visitor back to the cart.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".kaart a", "#buy button", "text=Afrekenen", see("text=sessie is verlopen")],
  products: catalog({ wedstrijd: ["Wedstrijdsjoelbak", 189], junior: ["Sjoelbak junior", 69] }),
  routes: storefront({
    name: "Sjoelhuis Twente",
    locale: "nl-NL",
    currency: "EUR",
    paths: { list: "/spellen", product: "/spellen/:id", cart: "/winkelwagen", checkout: "/afrekenen" },
    card: (p, s) =>
      `<div class="kaart">${picture(p)}<a href="${s.link(p)}"><b>${p.name}</b></a><p>${s.price(p.price)}, op voorraad</p></div>`,
    cart: (s) => `${s.lines()}<p>Gratis verzending</p><a class="knop" href="/afrekenen">Afrekenen</a>`,
    routes: (s) => ({
      "GET /afrekenen": () => redirect("/winkelwagen?fout=sessie"),
      "GET /winkelwagen": ({ data }) =>
        s.cartPage(
          data.fout ? `<p role="alert">Er ging iets mis: je sessie is verlopen. Probeer het opnieuw.</p>` : "",
        ),
    }),
  }),
};
