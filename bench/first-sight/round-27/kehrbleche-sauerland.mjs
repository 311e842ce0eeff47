import { catalog, page, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({
    zink: ["Kehrblech verzinkt", 14],
    email: ["Kehrblech emailliert", 22],
    set: ["Kehrgarnitur Rosshaar", 34],
  }),
  solution: ["article a", "#buy button", see("text=Page Expired")],
  routes: storefront({
    name: "Kehrbleche Sauerland",
    locale: "de-DE",
    currency: "EUR",
    buy: (product, site) =>
      site.addForm(product, `<input type="hidden" name="_token" value=""><button>In den Warenkorb</button>`),
    routes: (site) => ({
      "POST /cart/add": ({ data }) =>
        site.shop.dropAdd(
          data.id,
          status(419, page({ title: "Page Expired", css: "", body: "<main><h1>419 | Page Expired</h1></main>" })),
        ),
    }),
  }),
};
