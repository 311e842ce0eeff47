import { APP, catalog, each, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

/** Delivery and payment are chosen on a step of their own, before any details. */
export default {
  expected: "works",
  products: catalog({
    "bandaska-2l": ["Smaltovaná bandaska 2 l", 549],
    "bandaska-4l": ["Smaltovaná bandaska 4 l", 749],
  }),
  solution: [
    "article a",
    "#buy button",
    "#added a",
    "#continue-order-button",
    "text=Česká pošta",
    "text=Převodem",
    "#orderFormButton",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Smalt Budějovice",
    locale: "cs",
    currency: "CZK",
    paths: { cart: "/kosik/", checkout: "/objednavka/krok-2/" },
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js") + APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<p class="uk-text-success">Skladem (&gt;5 ks)</p><button class="uk-button uk-button-primary">Do košíku</button>`,
      ),
    added: (s) => s.shop.cart,
    end: () =>
      `<div id="added" uk-modal><div class="uk-modal-dialog uk-modal-body"><button class="uk-modal-close-default" uk-close></button><h2>Přidáno do košíku</h2><button class="uk-button uk-modal-close">Zpět do obchodu</button> <a class="uk-button uk-button-primary" href="/kosik/">Nákupní košík</a></div></div>`,
    cart: (s) =>
      `<p><b>1 Košík</b> › 2 Doprava a platba › 3 Informace o vás</p>${s.lines()}<a id="continue-order-button" class="uk-button uk-button-primary" href="/objednavka/krok-1/">Pokračovat</a>`,
    routes: (s) => ({
      "GET /objednavka/krok-1/": () =>
        s.view(
          "Doprava a platba",
          `<p>1 Košík › <b>2 Doprava a platba</b> › 3 Informace o vás</p><form method="post">${each(
            [
              ["shippingId", "Zvolte způsob dopravy", ["Česká pošta – 99 Kč", "Osobní odběr – zdarma"]],
              ["billingId", "Zvolte způsob platby", ["Převodem", "Dobírkou – 30 Kč"]],
            ],
            ([name, title, values]) =>
              `<h3>${title}</h3>${each(values, (v, i) => `<p><label><input class="uk-radio" type="radio" name="${name}" value="${i}" required> ${v}</label></p>`)}`,
          )}${s.lines()}<button id="orderFormButton" class="uk-button uk-button-primary">Pokračovat</button></form>`,
        ),
      "POST /objednavka/krok-1/": () => redirect(s.paths.checkout),
    }),
  }),
};
