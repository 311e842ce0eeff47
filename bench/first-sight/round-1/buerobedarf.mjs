// A German trade portal, with Alpine: "Bestellen" on the product page books it to the customer's account.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "button:text('Bestellen')", see("text=Auftrag 1001")],
  products: catalog({ 40110: ["Kopierpapier A4, 2.500 Blatt", 24.9], 40355: ["Ordner breit, 10 Stück", 18.5] }),
  routes: storefront({
    name: "Bürobedarf Direkt",
    locale: "de-DE",
    currency: "EUR",
    head: APP,
    structured: true,
    paths: { list: "/katalog", product: "/katalog/:id", cart: "/warenkorb" },
    cartLink: () => "<span>Kundennr. 20417</span>",
    buy: (p) =>
      `<div x-data="position('${p.id}')"><p>zzgl. MwSt. · sofort lieferbar</p><label>Menge <input type="number" x-model="menge" min="1"></label> <button @click="senden">Bestellen</button><p x-text="meldung"></p></div>`,
    routes: (s) => ({ "POST /api/v1/positionen": () => s.shop.order({ auftrag: 1001 }) }),
  }),
};
