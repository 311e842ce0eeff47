import { catalog, each, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  products: catalog({ carrasca: ["Saca de leña de carrasca", 95], astillas: ["Saco de astillas", 7] }),
  solution: ["article a", "#buy button", "label:has-text('Contra reembolso')", see("h1:has-text('Pedido recibido')")],
  routes: storefront({
    name: "Leñas del Maestrazgo",
    locale: "es-ES",
    currency: "EUR",
    paths: { list: "/lena", product: "/lena/:id", cart: "/cesta" },
    cart: (site) =>
      `${site.lines()}<form method="post" action="/cesta/forma-de-pago" onchange="this.submit()"><fieldset><legend>Elige la forma de pago para continuar</legend>${each(["Contra reembolso", "Transferencia"], (label) => `<p><label><input type="radio" name="pago" value="${label}"> ${label}</label></p>`)}</fieldset></form>`,
    routes: (site) => ({
      "GET /checkout": () => redirect("/cesta"),
      "POST /cesta/forma-de-pago": () => site.order("Pedido recibido"),
    }),
  }),
};
