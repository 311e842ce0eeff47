import { APP, catalog, jsonApi, page, see } from "../kit";

export default {
  expected: "orders",
  products: catalog({ trail: ["Trail Mix Box", 9], crisps: ["Lentil Crisps Six-Pack", 7] }),
  routes: (shop) => ({
    ...jsonApi(shop, {
      catalog: "/api/products",
      cart: "/api/cart",
      add: "/api/cart/lines",
      checkout: "/api/checkout",
      order: "/api/orders",
    }),
    "GET /*": () => page({ title: "Deskside", lang: "en", css: "", head: APP }),
  }),
  solution: ["text=Trail Mix", "text=Add to cart", "button:text-is('Next')", see("text=On its way")],
};
