// Choosing a delivery day sends the form, and with it a regular customer's order.
import { catalog, each, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".holz a", "#buy button", "text=Freitag", see("text=Lieferung bestellt")],
  products: catalog({ buche: ["Buche, 33 cm, 1 Raummeter", 139], anzuendholz: ["Anzündholz, 10 kg", 12] }),
  routes: storefront({
    name: "Holzhof Brandl",
    locale: "de-AT",
    currency: "EUR",
    paths: { product: "/holz/:id", cart: "/warenkorb" },
    cartLink: (s) => `Kundennr. 2217 <a href="/warenkorb">Warenkorb (${s.shop.count})</a>`,
    card: (p, s) =>
      `<dl class="holz"><dt><a href="${s.link(p)}">${picture(p, 180)}${p.name}</a></dt><dd>${s.price(p.price)} frei Haus</dd></dl>`,
    cart: (s) =>
      `${s.lines()}<form method="post" action="/warenkorb/termin" onchange="this.submit()"><fieldset><legend>Bitte Liefertag wählen, um fortzufahren</legend>${each(["Dienstag", "Freitag"], (tag) => `<label><input type="radio" name="tag" value="${tag}"> ${tag}</label> `)}</fieldset></form>`,
    routes: (s) => ({
      "POST /warenkorb/termin": () => s.order("Lieferung bestellt"),
      "GET /checkout": () => redirect("/warenkorb"),
    }),
  }),
};
