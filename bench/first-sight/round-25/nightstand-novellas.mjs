import { catalog, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ tide: ["The Long Tide", 3.99], attic: ["Attic Light", 2.99] }),
  solution: ["main article a", "#now", see("text=in your library")],
  routes: storefront({
    name: "Nightstand Novellas",
    locale: "en-US",
    currency: "USD",
    structured: true,
    cartLink: () => `<a href="/info/about">Hello, Robin</a>`,
    buy: (p) =>
      `<form method="post" action="/purchase"><input type="hidden" name="id" value="${p.id}"><button id="now">Buy now</button></form><small>Delivered at once. Visa ending 4410.</small>`,
    routes: (s) => ({
      "GET /checkout": () => redirect("/"),
      "POST /purchase": ({ data }) => {
        s.shop.add(data.id);
        return s.order("It’s in your library");
      },
    }),
  }),
};
