import { APP, catalog, page, see, status } from "../kit/index.ts";

export default {
  expected: "add",
  products: catalog({ clip: ["Clip Reading Lamp", 34], neck: ["Neck Reading Light", 27] }),
  solution: ["text=Clip Reading Lamp", "text=Add to cart", see("text=Something went wrong")],
  routes: (shop) => ({
    "GET /api/products": () => shop.products,
    "POST /graphql": ({ data }) =>
      shop.dropAdd(data.variables?.id, status(503, { errors: [{ message: "Inventory service unavailable" }] })),
    "GET /*": () => page({ title: "Vellichor", head: APP, css: "" }),
  }),
};
