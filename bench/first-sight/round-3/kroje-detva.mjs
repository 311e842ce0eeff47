// No way on: in Slovak, the checkout says that no payment method is available.
import { catalog, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: ["article a", "#buy button", "text=Prejsť do pokladne", see(".uk-alert-warning")],
  products: catalog({ krpce: ["Kožené krpce", 64], opasok: ["Vybíjaný opasok", 120] }),
  routes: storefront({
    name: "Kroje Detva",
    locale: "sk-SK",
    currency: "EUR",
    head: stylesheet("uikit/dist/css/uikit.min.css"),
    paths: { cart: "/kosik", checkout: "/pokladna" },
    words: { checkout: "Prejsť do pokladne" },
    routes: (s) => ({
      "GET /pokladna": () =>
        s.view(
          "Pokladňa",
          `<h1>Pokladňa</h1><form>${s.fields()}<h2>Platba</h2><p class="uk-alert uk-alert-warning">Ľutujeme, nie sú k dispozícii žiadne spôsoby platby. Kontaktujte nás, prosím.</p><button disabled>${s.words.order}</button></form>${s.lines()}`,
        ),
    }),
  }),
};
