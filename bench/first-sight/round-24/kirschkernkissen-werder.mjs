import { APP, catalog, inputs, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { classic: ["Kirschkernkissen Classic", 14.9], nacken: ["Nackenhörnchen", 21.9], baby: ["Babykissen", 11.5] },
    { options: { bezug: ["Leinen", "Cord"] } },
  ),
  solution: [
    ".cn-decline",
    "article a",
    pick("#bezug", "Cord"),
    "#buy button",
    "#agb",
    "text=Zur Kasse",
    "text=Als Gast fortfahren",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Kissenwerk Werder",
    locale: "de-DE",
    currency: "EUR",
    paths: { product: "/detail/:id", cart: "/checkout/cart", checkout: "/checkout/register" },
    head: APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p><small>inkl. MwSt. zzgl. Versand</small></p><p><label for="bezug">Bezug</label> <select id="bezug" name="bezug"><option value="">Bitte wählen</option>${optionTags(p.options.bezug)}</select></p><button>In den Warenkorb</button>`,
      ),
    cart: (s) =>
      `${s.lines()}<form action="/checkout/login"><p><input type="checkbox" id="agb" required> <label for="agb">Ich habe die <a href="/info/delivery">AGB</a> gelesen und akzeptiere sie.</label></p><button>Zur Kasse</button></form>`,
    routes: (s) => ({
      "GET /checkout/login": () =>
        s.view(
          "Anmelden",
          `<div class="grid"><form method="post"><h2>Ich bin bereits Kunde</h2>${inputs("wrapped", { email: "E-Mail" })}<p><label>Passwort <input type="password" name="pw"></label></p><button>Anmelden</button></form><section><h2>Neu hier?</h2><p>Sie brauchen kein Konto.</p><a href="/checkout/register?guest=1">Als Gast fortfahren</a></section></div>`,
        ),
      "POST /checkout/login": () => s.shop.sent("sign-in", redirect("/checkout/login")),
    }),
  }),
};
