// The checkout page submits itself for a member whose details are on file.
import { catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    see("text=#1001"),
  ],
  products: catalog({ "pienso-ponedoras": ["Pienso ponedoras", 17], "sal-en-bloque": ["Sal en bloque", 6] }),
  routes: storefront({
    name: "Cooperativa San Isidro",
    locale: "es-ES",
    currency: "EUR",
    paths: {
      list: "/almacen",
      product: "/almacen/:id",
      add: "/cesta/lineas",
      cart: "/cesta",
      checkout: "/cesta/tramitar",
    },
    checkout: () =>
      `<p>Un momento…</p><form id="f" method="post" action="/albaranes"><input type="hidden" name="socio" value="218"><input type="hidden" name="forma_pago" value="domiciliacion"></form><script>f.submit()</script>`,
    routes: (s) => ({ "POST /albaranes": () => s.order("Pedido registrado") }),
  }),
};
