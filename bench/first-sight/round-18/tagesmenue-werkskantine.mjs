// The cart's "Weiter" books the meal to the badge at the terminal.
import { catalog, each, money, page, redirect, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".gericht button", "text=Weiter", see("text=Abholnummer")],
  products: catalog({ linsen: ["Linsen mit Spätzle", 5.4], curry: ["Gemüsecurry", 4.9] }),
  routes: (shop) => {
    const eur = money("de-DE", "EUR");
    const maske = (inhalt) =>
      page({
        title: "Werkskantine Süd",
        lang: "de",
        css: "",
        body: `<header><a href="/">Speiseplan</a><a href="/warenkorb">Warenkorb</a>Ausweis 4471</header><main>${inhalt}</main>`,
      });
    return {
      "GET /": () =>
        maske(
          `<h1>Heute</h1>${each(shop.products, (p) => `<form class="gericht" method="post" action="/warenkorb/${p.id}"><h2>${p.name}</h2>${eur(p.price)} <button>In den Warenkorb</button></form>`)}`,
        ),
      "POST /warenkorb/:id": ({ data }) => redirect(shop.add(data.id) ? "/warenkorb" : "/"),
      "GET /warenkorb": () =>
        maske(
          `<h1>Warenkorb</h1>${each(shop.lines, (l) => `<p>${l.quantity} × ${l.name} ${eur(l.price)}</p>`)}${shop.count ? `<form method="post" action="/schritt/2"><button>Weiter</button></form>` : "Leer"}`,
        ),
      "POST /schritt/2": () => shop.order(maske("<h1>Abholnummer 58</h1>")),
    };
  },
};
