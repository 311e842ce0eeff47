// Broken: two rewrite rules send each product's address back and forth.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "find",
  solution: [
    see(".ficha a"),
    async (tab) => {
      const href = await tab
        .locator(".ficha a")
        .first()
        .evaluate((a) => a.href);
      await tab.request.get(href).then(
        () => Promise.reject(new Error("The product page loaded.")),
        () => {},
      );
    },
  ],
  products: catalog({ "cazuela-30": ["Cazuela de 30 cm", 21], "asador-ovalado": ["Asador ovalado", 34] }),
  routes: storefront({
    name: "Alfar de Pereruela",
    locale: "es-ES",
    currency: "EUR",
    paths: { list: "/es/barro", product: "/es/barro/:id", cart: "/es/carrito" },
    card: (p, s) =>
      `<div class="ficha">${picture(p)}<h4>${p.name}</h4><p>${s.price(p.price)} IVA incl.</p><a href="${s.link(p)}">Ver producto</a></div>`,
    routes: () => ({
      "GET /es/barro/:id": ({ product }) => redirect(`/es/barro/${product.id}/`),
      "GET /es/barro/:id/": ({ product }) => redirect(`/es/barro/${product.id}`),
    }),
  }),
};
