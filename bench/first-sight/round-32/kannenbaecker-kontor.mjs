import { catalog, page, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({ drei: ["Rumtopf 3 Liter", 39], fuenf: ["Rumtopf 5 Liter", 54], kelle: ["Schöpfkelle", 12] }),
  solution: ["article a", "#buy button", see("text=Page Expired")],
  routes: storefront({
    name: "Kannenbäcker Kontor",
    locale: "de-DE",
    currency: "EUR",
    structured: true,
    buy: (p, s) =>
      s.addForm(p, `<input type="hidden" name="_token" value="cached-9d1c"><button>In den Warenkorb</button>`),
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          status(419, page({ title: "Page Expired", css: "", body: "<main><h1>419 | Page Expired</h1></main>" })),
        ),
    }),
  }),
};
