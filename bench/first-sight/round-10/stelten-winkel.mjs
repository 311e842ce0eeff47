// Two redirect rules fight over every product's trailing slash.
import { catalog, redirect, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [
    async (page) => {
      const href = await page.locator("article a").first().getAttribute("href");
      const failed = await page.goto(new URL(href, page.url()).href).then(
        () => false,
        () => true,
      );
      if (!failed) throw new Error("The product opened.");
    },
  ],
  products: catalog({ "houten-stelten": ["Houten stelten", 39], loopklossen: ["Loopklossen", 9] }),
  routes: storefront({
    name: "Steltenwinkel",
    locale: "nl-NL",
    currency: "EUR",
    routes: (s) => ({
      "GET /products/:id": ({ product }) => redirect(`${s.link(product)}/`),
      "GET /products/:id/": ({ product }) => redirect(s.link(product)),
    }),
  }),
};
