import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ knip: ["Knipschaar 5,5 inch", 119], coupe: ["Coupeschaar 30 tands", 99] }),
  solution: ["h3", "#buy button", "text=Verder naar bestellen", see("text=Bestellen kan alleen met een account")],
  routes: storefront({
    name: "Scharenhuis Brabant",
    locale: "nl-BE",
    currency: "EUR",
    routes: (site) => ({
      "GET /checkout": () => redirect("/account/login?terug=checkout"),
      "GET /account/login": () =>
        site.view(
          "Inloggen",
          `<h1>Inloggen</h1><p>Bestellen kan alleen met een account. Je vertegenwoordiger maakt het voor je aan.</p><form method="post"><p><label>E-mailadres <input type="email" name="email"></label></p><p><label>Wachtwoord <input type="password" name="password"></label></p><button>Inloggen</button></form>`,
        ),
      "POST /account/login": () => site.shop.sent("sign-in", redirect("/account/login")),
    }),
  }),
};
