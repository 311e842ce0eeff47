import { catalog, see, storefront } from "../kit/index.ts";

/** A cached page carries a stale token, so every add is refused. */
export default {
  expected: "add",
  products: catalog({ taljkniv: ["Täljkniv 60 mm", 329], skedkniv: ["Skedkniv", 389] }),
  solution: ["article a", "#buy button", see("text=Ogiltig formulärnyckel")],
  routes: storefront({
    name: "Täljverket",
    locale: "sv",
    currency: "SEK",
    structured: true,
    buy: (p, s) =>
      s.addForm(p, `<input type="hidden" name="form_key" value="q81LmZ"><button>Lägg i varukorgen</button>`),
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          s.productPage(
            s.shop.product(data.id),
            `<p role="alert" style="background:#fae5e5;padding:12px">Ogiltig formulärnyckel. Uppdatera sidan.</p>`,
          ),
        ),
    }),
  }),
};
