import { catalog, each, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ groszek: ["Ekogroszek 25 kg", 42], brykiet: ["Brykiet drzewny 10 kg", 19] }),
  solution: ["article a", "#buy button", "label:has-text('Za pobraniem')", see("text=Zamówienie przyjęte")],
  routes: storefront({
    name: "Skład Opału Rybnik",
    locale: "pl-PL",
    currency: "PLN",
    cart: (s) =>
      `${s.lines()}<p>Dostawa na stały adres.</p><form method="post" action="/checkout" onchange="this.submit()"><h2>Wybierz sposób płatności</h2>${each(["Za pobraniem", "Przelew 14 dni"], (v) => `<p><label><input type="radio" name="platnosc" value="${v}"> ${v}</label></p>`)}</form>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /checkout": () => s.order("Zamówienie przyjęte"),
    }),
  }),
};
