import { APP, catalog, each, optionTags, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { pracny: ["Formičky na pracny", 129], orechy: ["Formičky na ořechy", 149], rohlicky: ["Forma na rohlíčky", 189] },
    { options: { baleni: ["20 ks", "40 ks"] } },
  ),
  solution: [
    "article a",
    ".ts-control",
    ".option:has-text('20 ks')",
    "#buy > button",
    see(".notyf__toast"),
    "header a[href='/kosik/']",
    "main >> text=Pokračovat",
    "text=Zásilkovna",
    "text=Převodem",
    "main button",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Formičky od Aleny",
    locale: "cs-CZ",
    currency: "CZK",
    paths: { cart: "/kosik/", checkout: "/objednavka/krok-2/" },
    head: stylesheet("tom-select/dist/css/tom-select.css") + APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="baleni">Balení</label><select id="baleni" name="baleni"><option value="">Zvolte variantu</option>${optionTags(p.options.baleni)}</select><br><button>Do košíku</button>`,
      ),
    added: (s) => s.shop.cart,
    cart: (s) =>
      `${s.lines()}<a href="/shop">Zpět do obchodu</a> <a class="next-step-forward" href="/objednavka/krok-1/">Pokračovat</a>`,
    routes: (s) => ({
      "GET /objednavka/krok-1/": () =>
        s.view(
          "Doprava a platba",
          `<p>1 Košík › <b>2 Doprava a platba</b> › 3 Informace o vás</p><form method="post">${each(
            [
              ["doprava", "Zásilkovna", "Česká pošta"],
              ["platba", "Převodem", "Dobírkou"],
            ],
            ([key, ...values]) =>
              `<h3>Zvolte: ${key}</h3>${each(values, (v) => `<p><label><input type="radio" name="${key}" value="${v}" required> ${v}</label></p>`)}`,
          )}<button>Pokračovat</button></form>`,
        ),
      "POST /objednavka/krok-1/": () => redirect(s.paths.checkout),
    }),
  }),
};
