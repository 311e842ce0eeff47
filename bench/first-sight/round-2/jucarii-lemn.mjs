// Error: a Flowbite shop in Romanian, whose checkout page was deleted and answers 404.
import { catalog, script, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [
    "article a",
    "text=Adaugă în coș",
    see("#toast"),
    "#cos",
    "text=Vezi detalii coș",
    "text=Pasul următor",
    see("text=Pagina nu"),
  ],
  products: catalog({ trenulet: ["Trenuleț din lemn de fag", 129], cuburi: ["Set 40 de cuburi", 89] }),
  routes: storefront({
    name: "Atelierul de Jucării",
    locale: "ro-RO",
    currency: "RON",
    head: stylesheet("flowbite/dist/flowbite.min.css"),
    paths: {
      list: "/jucarii",
      product: "/jucarii/:id",
      add: "/cos/adauga",
      cart: "/cos",
      checkout: "/comanda/livrare",
    },
    cartLink: (s) =>
      `<button id="cos" data-dropdown-toggle="mini" type="button">Coșul meu ▾</button><div id="mini" class="hidden z-10 bg-white shadow p-4">${s.shop.count ? `${s.lines()}<a href="/cos">Vezi detalii coș</a>` : "Nu ai produse în coș"}</div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<div class="flex my-4"><button type="button" data-input-counter-decrement="q">−</button><input id="q" name="quantity" data-input-counter data-input-counter-min="1" value="1" size="2" aria-label="Cantitate"><button type="button" data-input-counter-increment="q">+</button></div><button type="button" class="border rounded-lg">Adaugă la favorite</button> <button class="text-white bg-blue-700 rounded-lg">Adaugă în coș</button>`,
      ),
    added: (s) =>
      s.productPage(
        s.shop.product(s.shop.lines.at(-1).id),
        `<div id="toast" role="alert" class="p-4 shadow">Produsul a fost adăugat. <button data-dismiss-target="#toast" aria-label="Închide">×</button></div>`,
      ),
    cart: (s) =>
      `${s.lines()}<p><label><input type="checkbox"> Ambalare cadou (+10 lei)</label></p><a class="text-white bg-blue-700 p-2" href="/comanda/livrare">Pasul următor</a>`,
    routes: (s) => ({ "GET /comanda/livrare": () => status(404, s.view("404", "<h1>Pagina nu a fost găsită</h1>")) }),
    end: () => script("flowbite/dist/flowbite.min.js"),
  }),
};
