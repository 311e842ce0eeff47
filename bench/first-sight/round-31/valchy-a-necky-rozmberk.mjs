import { APP, catalog, each, redirect, see, storefront } from "../kit/index.ts";

const choice = (name, rows) =>
  each(rows, (label) => `<p><label><input type="radio" name="${name}" value="${label}" required> ${label}</label></p>`);

export default {
  expected: "works",
  products: catalog({
    valcha: ["Valcha se skleněnou vložkou", 690],
    necky: ["Dřevěné necky", 2450],
    kolicky: ["Kolíčky na prádlo, 50 ks", 129],
  }),
  solution: [
    "article a",
    "#buy button",
    ".tingle-btn--primary",
    "a:has-text('Pokračovat')",
    "label:has-text('PPL')",
    "label:has-text('Převodem')",
    "button:has-text('Pokračovat')",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Prádelna po staru",
    locale: "cs-CZ",
    currency: "CZK",
    paths: {
      list: "/prani/",
      product: "/prani/:id/",
      add: "/action/Cart/addCartItem/",
      cart: "/kosik/",
      checkout: "/objednavka/krok-2/",
    },
    head: APP,
    added: (site) => site.lines(),
    cart: (site) =>
      `<ol><li>Nákupní košík</li><li>Doprava a platba</li><li>Informace o vás</li></ol>${site.lines()}<a href="/prani/">Zpět do obchodu</a> <a class="next-step-forward" href="/objednavka/krok-1/">Pokračovat</a>`,
    routes: (site) => ({
      "GET /objednavka/krok-1/": () =>
        site.view(
          "Doprava a platba",
          `<h1>Doprava a platba</h1><form method="post"><h2>Zvolte způsob dopravy</h2>${choice("shippingId", ["PPL na adresu 119 Kč", "Osobní odběr ZDARMA"])}<h2>Zvolte způsob platby</h2>${choice("billingId", ["Převodem ZDARMA", "Dobírkou 39 Kč"])}${site.lines()}<button>Pokračovat</button></form>`,
        ),
      "POST /objednavka/krok-1/": () => redirect("/objednavka/krok-2/"),
    }),
  }),
};
