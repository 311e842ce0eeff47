// The cart's button does nothing, as the checkout's plugin is switched off.
import { catalog, see, status, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /iniciarCheckout is not defined/,
  solution: [
    "article a",
    (page) => page.waitForLoadState("networkidle"),
    "#buy button",
    "main button",
    wait(700),
    see("h1:has-text('Carrinho')"),
  ],
  products: catalog({ pilao: ["Pilão de madeira", 89], gamela: ["Gamela", 120] }),
  routes: storefront({
    name: "Empório do Pilão",
    locale: "pt-BR",
    currency: "BRL",
    cart: (s) => `${s.lines()}<button onclick="iniciarCheckout()">Finalizar compra</button>`,
    routes: () => ({ "GET /checkout": () => status(404, "<h1>Página não encontrada</h1>") }),
  }),
};
