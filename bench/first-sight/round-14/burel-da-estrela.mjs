// A Chakra app over GraphQL, where every read is a POST too.
import { APP, catalog, page, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [".chakra-linkbox__overlay", "text=Adicionar ao cesto", "text=Concluir encomenda", see("[name=morada]")],
  products: catalog({ "mochila-burel": ["Mochila de burel", 95], "manta-serra": ["Manta da serra", 140] }),
  routes: (shop) => ({
    "POST /graphql/": ({ data: { operationName, variables } }) => {
      if (operationName === "CheckoutLinesAdd") shop.add(variables.id);
      if (operationName === "CheckoutDetails" && shop.count) shop.checkout();
      if (operationName === "CheckoutComplete") shop.order();
      return { data: { products: shop.products, checkout: shop.cart } };
    },
    "GET /*": () => page({ title: "Burel da Estrela", lang: "pt-PT", head: APP }),
  }),
};
