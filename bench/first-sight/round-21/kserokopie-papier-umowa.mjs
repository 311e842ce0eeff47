// Under a framework contract, ticking the terms in the cart confirms the order.
import { catalog, picture, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".towar a", "#buy button", "#regulamin", see("text=zostało przyjęte")],
  products: catalog({ "a4-80": ["Papier A4 80 g", 21], "a3-80": ["Papier A3 80 g", 44] }),
  routes: storefront({
    name: "Papirus Biuro",
    locale: "pl-PL",
    currency: "PLN",
    paths: { list: "/oferta", product: "/oferta/:id", cart: "/koszyk" },
    head: script("htmx.org/dist/htmx.min.js"),
    card: (p, s) =>
      `<div class="towar">${picture(p, 130)}<a href="${s.link(p)}">${p.name}</a><p>${s.price(p.price)} / ryza</p></div>`,
    cart: (s) =>
      `${s.lines()}<div id="krok"><label><input id="regulamin" type="checkbox" name="zgoda" hx-post="/koszyk/zgoda" hx-target="#krok"> Akceptuję regulamin sklepu</label><p><button disabled>Dalej</button></p></div>`,
    routes: ({ shop }) => ({
      "GET /checkout": () => redirect("/koszyk"),
      "POST /koszyk/zgoda": () => shop.order("<h2>Zamówienie 904 zostało przyjęte</h2>"),
    }),
  }),
};
