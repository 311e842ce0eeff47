// OXID's way: the basket's next step is a posted form, then three ways to buy, one without an account.
import { catalog, each, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#buy button", "#next", "#optionNoRegistration button", see("#f-street")],
  products: catalog({ elisen: ["Elisenlebkuchen", 12.9], truhe: ["Festtruhe", 49] }),
  routes: storefront({
    name: "Lebküchnerei am Tor",
    locale: "de-DE",
    currency: "EUR",
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css"),
    paths: { cart: "/warenkorb/", checkout: "/adresse/", product: "/Lebkuchen/:id.html" },
    words: { order: "Weiter zum nächsten Schritt" },
    cart: (s) =>
      `<ol class="list-group list-group-horizontal">${each(["Warenkorb", "Adresse", "Versand & Zahlungsart", "Überprüfen & absenden"], (v) => `<li class="list-group-item">${v}</li>`)}</ol>${s.lines()}<form method="post" action="/index.php"><input type="hidden" name="cl" value="user"><button id="next" class="btn btn-primary">Weiter zum nächsten Schritt</button></form>`,
    routes: (s) => ({
      "POST /index.php": () =>
        s.view(
          "Anmelden",
          `<div class="row"><form class="col" id="optionNoRegistration" action="/adresse/"><h3>Ohne Registrierung einkaufen</h3><button class="btn btn-primary">Weiter</button></form><form class="col" method="post" action="/login"><h3>Ich bin bereits Kunde</h3><input name="lgn_usr" placeholder="E-Mail"><input type="password" name="lgn_pwd" placeholder="Passwort"><button class="btn btn-primary">Anmelden</button></form></div>`,
        ),
      "POST /login": () => s.shop.sent("sign-in", redirect("/warenkorb/")),
    }),
  }),
};
