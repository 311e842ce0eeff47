import { APP, catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ skruer: ["Terrasseskruer 200 stk.", 129], vinkel: ["Vinkelbeslag", 14] }),
  solution: [
    "main article a",
    (tab) => tab.waitForLoadState(),
    "#buy button",
    "main a.btn",
    "text=Afhent i Viborg",
    see("text=Ordren er modtaget"),
  ],
  routes: storefront({
    name: "Tømmerhandlen",
    locale: "da",
    currency: "DKK",
    head: APP,
    routes: (s) => ({
      "GET /checkout": () =>
        s.view(
          "Levering",
          `<h1>Vælg levering</h1>${s.lines()}<form id="delivery" method="post" action="/checkout/levering">${each(["Viborg", "Skive"], (town) => `<p><label><input type="radio" name="butik" value="${town}"> Afhent i ${town}, betal ved disken</label></p>`)}</form>`,
        ),
      "POST /checkout/levering": () => s.order("Ordren er modtaget"),
    }),
  }),
};
