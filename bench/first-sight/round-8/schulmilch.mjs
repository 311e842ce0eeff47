// "Zur Kasse" takes the total from the pupil's prepaid balance, with no page between.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", (page) => page.waitForLoadState(), "#buy button", "main a.btn", see("text=Gebucht")],
  products: catalog({ kakao: ["Kakao, Woche", 3], brezel: ["Brezel, Woche", 4] }),
  routes: storefront({
    name: "Schulkiosk Online",
    locale: "de-DE",
    currency: "EUR",
    head: APP,
    cart: (s) => `${s.lines()}<p>Guthaben: 24,50 €</p><a class="btn" id="kasse" href="#">Zur Kasse</a>`,
    routes: (s) => ({ "POST /ajax.php": () => s.shop.order({ saldo: 24.5 - s.shop.total }) }),
  }),
};
