import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { huszar: ["Huszár ütőfa", 8900], sziv: ["Szív ütőfa", 6500] },
    { options: { fa: ["Körte", "Dió"] } },
  ),
  solution: [
    ".v-card",
    '.v-chip:has-text("Dió")',
    "text=Kosárba teszem",
    ".v-snackbar button",
    "text=Tovább a pénztárhoz",
    see("[name=cim]"),
  ],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/termekek",
      cart: "/api/kosar",
      add: "/api/kosar/uj",
      checkout: "/api/penztar",
      order: "/api/rendeles",
    }),

    "GET /*": () => page({ title: "Ütőfa Műhely", lang: "hu", head: APP }),
  }),
};
