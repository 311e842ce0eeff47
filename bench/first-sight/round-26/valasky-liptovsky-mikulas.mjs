import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ vybijana: ["Vybíjaná valaška", 64], detska: ["Detská valaška", 21] }),
  solution: ["h3", "#buy button", "text=Pokračovať", see("text=nie je dostupný žiadny spôsob dopravy")],
  routes: storefront({
    name: "Liptovské valašky",
    locale: "sk-SK",
    currency: "EUR",
    paths: { cart: "/kosik", checkout: "/pokladna" },
    routes: (site) => ({
      "GET /pokladna": () => redirect("/kosik?chyba=doprava"),
      "GET /kosik": ({ data }) =>
        site.cartPage(
          data.chyba
            ? `<p role="alert" style="color:#b00">Objednávku nie je možné dokončiť: nie je dostupný žiadny spôsob dopravy.</p>`
            : "",
        ),
    }),
  }),
};
