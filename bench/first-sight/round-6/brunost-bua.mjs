// One Mantine page: cards add at once, and the checkout is a dialog.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["text=Kjøp", "button:has-text('Til kassen')", see("[name=street]")],
  products: catalog({ geit: ["Ekte geitost", 149], floyte: ["Fløtemysost", 119] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/varer",
      cart: "/api/kurv",
      add: "/api/kurv/linjer",
      checkout: "/api/kasse",
      order: "/api/ordre",
    }),

    "GET /*": () => page({ title: "Brunostbua", lang: "nb-NO", head: APP }),
  }),
};
