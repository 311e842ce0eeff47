import { catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ bilros: ["Dúzia de bilros", 14], almofada: ["Almofada de renda", 55] }),
  solution: ["main article a", "#buy button", "main a.btn", see("text=A sua sessão expirou")],
  routes: storefront({
    name: "Bilros de Peniche",
    locale: "pt-PT",
    currency: "EUR",
    head: stylesheet("uikit/dist/css/uikit.min.css"),
    routes: (s) => ({
      "GET /checkout": () => redirect("/cart?erro=sessao"),
      "GET /cart": ({ data }) =>
        s.cartPage(
          data.erro
            ? '<div class="uk-alert uk-alert-danger" role="alert">A sua sessão expirou. Tente novamente.</div>'
            : "",
        ),
    }),
  }),
};
