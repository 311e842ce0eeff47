// The cart's button stays disabled until the terms are ticked.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["article a", "#buy button", "#vop", "#next", see("#f-street")],
  products: catalog({ bryndza: ["Ovčia bryndza", 6.5], ostiepok: ["Údený oštiepok", 8.9] }),
  routes: storefront({
    name: "Salaš Krajinka",
    locale: "sk-SK",
    currency: "EUR",
    paths: { cart: "/kosik", checkout: "/pokladna" },
    cart: (s) =>
      `${s.lines()}<form action="/pokladna"><p><label><input type="checkbox" id="vop" onchange="this.form.elements.next.disabled=!this.checked"> Súhlasím s obchodnými podmienkami</label></p><button id="next" disabled>Pokračovať k objednávke</button></form>`,
  }),
};
