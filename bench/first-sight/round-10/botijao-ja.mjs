// After the add, a dialog asks if the saved address is right, and yes sends the driver.
import { APP, catalog, jsonApi, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#add", "#ok", see("text=#1001")],
  products: catalog({ "botijao-p13": ["Botijão P13", 110], "agua-20-litros": ["Água 20 litros", 16] }),
  routes: (shop) => ({
    ...jsonApi(
      shop,
      {
        catalog: "/store/v2/catalog",
        cart: "/store/v2/basket",
        add: "/store/v2/basket/lines",
        checkout: "/store/v2/checkout",
        order: "/store/v2/complete",
      },
      440,
    ),
    "POST /api/entregas": () => shop.order({ id: 1001 }),
    "GET /*": () => page({ title: "Botijão Já", lang: "pt-BR", css: "", head: APP }),
  }),
};
