// SweetAlert2 asks for the region first, and may be closed.
import { APP, catalog, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".swal2-close",
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main a.btn",
    see("[name=street]"),
  ],
  products: catalog({ nativa: ["Erva nativa 1 kg", 26], grossa: ["Moída grossa 1 kg", 23] }),
  routes: storefront({
    name: "Ervateira da Serra",
    locale: "pt-BR",
    currency: "BRL",
    head: APP,
    buy: (p, s) => s.addForm(p, `<p>ou 3x sem juros</p><button>Colocar na sacola</button>`),
    words: { cart: "Sacola", checkout: "Fechar pedido" },
  }),
};
