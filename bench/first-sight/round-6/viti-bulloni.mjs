// A grouped product: a row for each size, and every quantity starts at zero.
import { catalog, each, fill, redirect, see, storefront } from "../kit/index.ts";

const SIZES = ["M4", "M5", "M6"];

export default {
  expected: "works",
  solution: ["article a", fill("[name='super_group[M4]']", "1"), "#buy button", "main a.btn", see("#f-street")],
  products: catalog({ tsp: ["Viti TSP inox, 100 pz", 7.8], dadi: ["Dadi autobloccanti, 100 pz", 5.2] }),
  routes: storefront({
    name: "Viteria Lombarda",
    locale: "it-IT",
    currency: "EUR",
    buy: (p, s) =>
      s.addForm(
        p,
        `<table><tr><th>Misura<th>Qtà${each(SIZES, (v) => `<tr><td>${v}<td><input type="number" min="0" value="0" name="super_group[${v}]" title="Qtà">`)}</table><button>Aggiungi al carrello</button>`,
      ),
    routes: (s) => ({
      "POST /cart/add": ({ data }) => {
        const amounts = SIZES.map((v) => Number(data[`super_group[${v}]`])).filter((n) => n > 0);
        for (const n of amounts) s.shop.add(data.id, {}, n);
        return amounts.length > 0
          ? redirect("/cart")
          : s.productPage(s.shop.product(data.id), `<p role="alert">Specifica la quantità dei prodotti.</p>`);
      },
    }),
  }),
};
