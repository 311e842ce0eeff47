import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ opasok: ["Opasok vybíjaný", 79], kapsa: ["Pastierska kapsa", 110] }),
  solution: ['button:has-text("Do košíka")', '.n-drawer button:has-text("Pokladňa")', see("input[name=ulica]")],
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/tovar",
      cart: "/api/kosik",
      add: "/api/kosik/pridat",
      checkout: "/api/pokladna",
      order: "/api/objednavka",
    }),

    "GET /*": () => page({ title: "Remenár z Očovej", lang: "sk", head: APP, css: "" }),
  }),
};
