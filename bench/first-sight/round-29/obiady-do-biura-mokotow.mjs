import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ pierogi: ["Pierogi ruskie", 24], schabowy: ["Schabowy z ziemniakami", 31] }),
  solution: ["article a", "#buy button", "text=Płatność przy odbiorze", see("text=Zamówienie przyjęte")],
  routes: storefront({
    name: "Obiady Mokotów",
    locale: "pl-PL",
    currency: "PLN",
    cart: (site) =>
      `${site.lines()}<form method="post" action="/platnosc" onchange="this.submit()"><fieldset><legend>Wybierz płatność, aby przejść dalej</legend><label><input type="radio" name="metoda" value="odbior"> Płatność przy odbiorze</label> <label><input type="radio" name="metoda" value="karta"> Karta lunchowa</label></fieldset></form>`,
    routes: (site) => ({
      "POST /platnosc": () => site.order("Zamówienie przyjęte"),
      "GET /checkout": () => redirect("/cart"),
    }),
  }),
};
