import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ kanel: ["Kanelbullar, 10 st", 180], mazarin: ["Mazariner, 10 st", 160] }),
  solution: ["h3", "#buy button", "text=Till kassan", "text=Fortsätt som gäst", see("text=Tack för din beställning")],
  routes: storefront({
    name: "Husets Bageri",
    locale: "sv-SE",
    currency: "SEK",
    routes: (site) => ({
      "GET /checkout": () =>
        site.view(
          "Kassa",
          `<h1>Hur vill du fortsätta?</h1><p><a href="/info/about">Jag har företagskonto</a></p><form method="post" action="/checkout/guest"><button>Fortsätt som gäst</button></form><p><small>Gäster hämtar och betalar i receptionen.</small></p>`,
        ),
      "POST /checkout/guest": () => site.order("Tack för din beställning"),
    }),
  }),
};
