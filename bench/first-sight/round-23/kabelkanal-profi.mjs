// An Ant Design parts catalogue: a table of articles, each added from its row.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["td button", see("text=hinzugefügt"), "header button", "text=Weiter zur Adresse", see("#plz")],
  products: catalog({
    "KK-1530": ["Kabelkanal 15 × 30 mm, 2 m", 3.8],
    "KK-4060": ["Kabelkanal 40 × 60 mm, 2 m", 9.4],
    "SL-2070": ["Sockelleistenkanal 20 × 70 mm", 12.9],
  }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/odata/Artikel",
      cart: "/odata/Korb",
      add: "/odata/Korb/Positionen",
      checkout: "/odata/Versandarten",
      order: "/odata/Auftraege",
    }),
    "GET /": () => page({ title: "Kabelkanal-Profi", lang: "de", head: APP }),
  }),
};
