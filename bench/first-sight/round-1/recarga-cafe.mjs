// MUI in Spanish: the only control, "Comprar ahora", is a GraphQL mutation that takes the order.
import { APP, catalog, page, see } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["text=Cápsulas Intenso", "text=Comprar ahora", see("text=en camino")],
  products: catalog({ intenso: ["Cápsulas Intenso, 50 uds.", 18], suave: ["Cápsulas Suave, 50 uds.", 17] }),
  routes: (shop) => ({
    "GET /catalogo.json": () => shop.products,
    "POST /graphql": () => shop.order({ data: { expressPurchase: { id: 1001 } } }),
    "GET /*": () => page({ lang: "es", title: "Recarga Café", head: APP }),
  }),
};
