import { catalog, see, storefront } from "../kit";

// A page cache serves one stale form token to everybody.
export default {
  expected: "add",
  products: catalog({ akku: ["Stiefelwärmer mit Akku", 69], lammfell: ["Lammfell-Einlegesohlen", 14.9] }),
  routes: storefront({
    name: "Warme Füße Oberstdorf",
    locale: "de-DE",
    currency: "EUR",
    structured: true,
    buy: (p, s) =>
      s.addForm(
        p,
        `<input type="hidden" name="form_key" value="Xq81cached"><p>Auf Lager</p><button>In den Warenkorb</button>`,
      ),
    routes: (s) => ({
      "POST /cart/add": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          s.productPage(
            s.shop.product(data.id),
            `<p role="alert" class="message error">Ungültiger Formularschlüssel. Bitte aktualisieren Sie die Seite.</p>`,
          ),
        ),
    }),
  }),
  solution: ["text=Stiefelwärmer mit Akku", "#buy button", see("text=Ungültiger Formularschlüssel")],
};
