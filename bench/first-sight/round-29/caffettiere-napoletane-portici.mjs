import { catalog, see, status, storefront, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ tre: ["Cuccumella 3 tazze", 27], sei: ["Cuccumella 6 tazze", 35] }),
  scriptError: /HostedPay is not defined/,
  solution: ["article a", "#buy button", "text=Procedi al checkout", wait(500), see("h1:has-text('Carrello')")],
  routes: storefront({
    name: "La Cuccumella",
    locale: "it-IT",
    currency: "EUR",
    cart: (site) =>
      `${site.lines()}<script src="/js/hostedpay-v2.js"></script><button onclick="HostedPay.open({ amount: ${site.shop.total} })">Procedi al checkout</button>`,
    routes: () => ({ "GET /checkout": () => status(404, "<h1>Pagina non trovata</h1>") }),
  }),
};
