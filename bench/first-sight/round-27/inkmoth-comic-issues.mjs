import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({
    "issue-1": ["Saltwater Saints 1", 3.99],
    "issue-2": ["Saltwater Saints 2", 3.99],
    annual: ["Inkmoth Annual", 8.99],
  }),
  solution: ["article a", "main form button", see("text=#1001")],
  routes: storefront({
    name: "Inkmoth Comics",
    locale: "en-US",
    currency: "USD",
    structured: true,
    buy: (product) =>
      `<form method="post" action="/library/${product.id}"><button>Buy now</button></form><p>Digital issue. Wallet balance: $20.00</p>`,
    routes: (site) => ({
      "POST /library/:id": ({ product }) => {
        site.shop.add(product.id);
        return site.order("Purchased");
      },
    }),
  }),
};
