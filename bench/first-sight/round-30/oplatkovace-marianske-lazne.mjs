import { APP, catalog, each, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: [
    ...catalog({
      kleste: ["Litinové kleště na oplatky", 1290],
      trubicky: ["Formičky na trubičky", 190],
      doza: ["Plechová dóza", 240],
    }),
    { id: "baleni", name: "Dárkové balení", price: 49, extra: true },
  ],
  solution: [
    "article a",
    "#buy button",
    "#pridano .uk-button-primary",
    "main .btn-primary",
    'label:has-text("PPL")',
    'label:has-text("Převodem")',
    "#dale",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Lázeňská dílna",
    locale: "cs-CZ",
    currency: "CZK",
    paths: { product: "/zbozi/:id/", cart: "/kosik/", checkout: "/objednavka/krok-2/" },
    head: stylesheet("uikit/dist/css/uikit.min.css") + script("uikit/dist/js/uikit.min.js") + APP,
    added: (s) => s.shop.cart,
    end: (s) =>
      `<div id="pridano" uk-modal><div class="uk-modal-dialog uk-modal-body"><button class="uk-modal-close-default" uk-close></button><h2>Přidáno do košíku</h2><form method="post" action="/baleni">Dárkové balení ${s.price(49)} <button>Do košíku</button></form><p><button class="uk-button uk-modal-close">Zpět do obchodu</button> <a class="uk-button uk-button-primary" href="/kosik/">Přejít do košíku</a></p></div></div>`,
    cart: (s) =>
      `${s.lines()}<a class="btn-primary uk-button uk-button-primary" href="/objednavka/krok-1/">Pokračovat</a>`,
    routes: (s) => ({
      "POST /baleni": () => {
        s.shop.add("baleni");
        return redirect("/kosik/");
      },
      "GET /objednavka/krok-1/": () =>
        s.view(
          "Doprava a platba",
          `<p>1 Košík › <b>2 Doprava a platba</b> › 3 Informace o vás</p><form method="post">${each(
            [
              ["doprava", "Zvolte způsob dopravy", ["PPL 119 Kč", "Osobní odběr zdarma"]],
              ["platba", "Zvolte způsob platby", ["Převodem", "Dobírkou"]],
            ],
            ([name, title, values]) =>
              `<h3>${title}</h3>${each(values, (v) => `<p><label><input class="uk-radio" type="radio" name="${name}" value="${v}" required> ${v}</label></p>`)}`,
          )}${s.lines()}<button id="dale">Pokračovat</button></form>`,
        ),
      "POST /objednavka/krok-1/": () => redirect(s.paths.checkout),
    }),
  }),
};
