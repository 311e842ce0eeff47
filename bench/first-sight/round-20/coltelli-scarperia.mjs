// A failed stock import has left every knife sold out, with only a notify form.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".scheda a", see("button[disabled]")],
  products: catalog({ zuava: ["Coltello Zuava", 78], fiorentino: ["Coltello Fiorentino", 92] }, { soldOut: true }),
  routes: storefront({
    name: "Lame di Scarperia",
    locale: "it-IT",
    currency: "EUR",
    structured: true,
    paths: { list: "/coltelli", product: "/coltelli/:id" },
    card: (p, s) =>
      `<div class="scheda"><a href="${s.link(p)}">${picture(p)}${p.name}</a><p>${s.price(p.price)} <mark>Esaurito</mark></p></div>`,
    buy: () =>
      `<p class="stock out-of-stock">Non disponibile</p><button disabled>Esaurito</button><form method="post" action="/avvisami"><p><input type="email" name="email" placeholder="La tua e-mail" required> <button>Avvisami quando disponibile</button></p></form>`,
    routes: ({ shop }) => ({ "POST /avvisami": () => shop.sent("enquiry", redirect("/")) }),
  }),
};
