// The checkout is a shell whose script is missing since the last release; it never gets past its spinner.
import { catalog, page, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".vitrina a", "#buy button", "text=Ir a pagar", see("[role=progressbar]")],
  products: catalog({ tallado: ["Molinillo tallado", 180], sencillo: ["Molinillo sencillo", 95] }),
  routes: storefront({
    name: "Molinillos Oaxaca",
    locale: "es-MX",
    currency: "MXN",
    paths: { list: "/tienda", product: "/tienda/:id", cart: "/carrito", checkout: "/pago" },
    words: { cart: "Carrito", add: "Agregar al carrito" },
    card: (p, s) =>
      `<div class="vitrina"><a href="${s.link(p)}">${picture(p)}<span>${p.name}</span></a><p>${s.price(p.price)} MXN</p></div>`,
    cart: (s) => `${s.lines()}<button onclick="location='/pago'">Ir a pagar</button>`,
    routes: () => ({
      "GET /pago": () =>
        page({
          title: "Pago",
          lang: "es-MX",
          css: "",
          body: `<main id="__next"><div role="progressbar">Cargando…</div></main><script defer src="/_next/static/chunks/pages/pago-5be1c7.js"></script>`,
        }),
    }),
  }),
};
