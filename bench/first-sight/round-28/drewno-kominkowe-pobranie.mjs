import { catalog, redirect, see, storefront } from "../kit";

export default {
  expected: "orders",
  products: catalog({ buk: ["Buk sezonowany, worek 20 kg", 39], rozpalka: ["Rozpałka sosnowa", 15] }),
  routes: storefront({
    name: "Skład Opału Osiedlowy",
    locale: "pl-PL",
    currency: "PLN",
    cart: (s) =>
      `${s.lines()}<form method="post" action="/platnosc"><h2>Wybierz sposób płatności</h2><p><label><input type="radio" name="metoda" value="gotowka" onchange="this.form.submit()"> Gotówka przy odbiorze</label></p><p><label><input type="radio" name="metoda" value="karta" onchange="this.form.submit()"> Karta przy odbiorze</label></p></form>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart"),
      "POST /platnosc": () => s.order("Zamówienie przyjęte"),
    }),
  }),
  solution: ["text=Buk sezonowany", "#buy button", "text=Gotówka przy odbiorze", see("text=Zamówienie przyjęte")],
};
