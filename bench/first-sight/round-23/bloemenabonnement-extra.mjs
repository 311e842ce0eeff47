// For a subscriber, "Verder naar bestellen" opens a page that posts the order by itself.
import { catalog, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".boeket a", "#buy button", "text=Verder naar bestellen", see("text=Bedankt")],
  products: catalog({ veld: ["Veldboeket", 19.5], pioen: ["Bos pioenrozen", 24.5] }),
  routes: storefront({
    name: "Bloem op Vrijdag",
    locale: "nl-NL",
    currency: "EUR",
    paths: { list: "/extra", product: "/extra/:id", cart: "/mand" },
    home: (s) => `<h1>Hoi Sanne, iets extra’s bij je volgende bezorging?</h1>${s.grid()}`,
    card: (p, s) =>
      `<div class="boeket"><a href="${s.link(p)}">${picture(p, 280)}${p.name}</a> <span>${s.price(p.price)}</span></div>`,
    cart: (s) => `${s.lines()}<form method="post" action="/mand/verder"><button>Verder naar bestellen</button></form>`,
    routes: (s) => ({
      "POST /mand/verder": () =>
        s.view(
          "Een moment",
          `<p>Een moment geduld…</p><form id="incasso" method="post" action="/incasso"><input type="hidden" name="mandaat" value="M-5521"></form><script>incasso.submit()</script>`,
        ),
      "POST /incasso": () => s.order("Bedankt voor je bestelling"),
    }),
  }),
};
