// The checkout page of a remembered customer submits itself as soon as it loads.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".sorte a", "#buy button", "text=Zur Kasse", see("text=Bestellung eingegangen")],
  products: catalog({ "pellets-15": ["Holzpellets 15 kg", 6.49], "briketts-10": ["Buchenbriketts 10 kg", 5.29] }),
  routes: storefront({
    name: "Brennstoffe Huber",
    locale: "de-AT",
    currency: "EUR",
    paths: { list: "/brennstoffe", product: "/brennstoffe/:id", cart: "/warenkorb", checkout: "/kasse" },
    card: (p, s) =>
      `<div class="sorte">${picture(p, 160)}<a href="${s.link(p)}">${p.name}</a><br>${s.price(p.price)} je Sack</div>`,
    cart: (s) => `<p>Willkommen zurück, Kunde 20418.</p>${s.lines()}<a href="/kasse">Zur Kasse</a>`,
    routes: (s) => ({
      "GET /kasse": () =>
        s.view(
          "Kasse",
          '<p>Einen Moment bitte …</p><form name="weiter" method="post" action="/kasse/express"><input type="hidden" name="kunde" value="20418"></form><script>document.weiter.submit()</script>',
        ),
      "POST /kasse/express": () => s.order("Bestellung eingegangen"),
    }),
  }),
};
