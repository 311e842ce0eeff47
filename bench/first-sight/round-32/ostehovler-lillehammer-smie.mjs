import { catalog, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  scriptError: /PayWindow is not defined/,
  products: catalog({
    bjork: ["Ostehøvel i bjørk", 349],
    horn: ["Ostehøvel med hornskaft", 590],
    brunost: ["Brunosthøvel", 379],
  }),
  solution: ["article a", "#buy button", "#kasse", see("#kasse:disabled")],
  routes: storefront({
    name: "Mesna Smie",
    locale: "nb-NO",
    currency: "NOK",
    cart: (s) =>
      `${s.lines()}<script src="/js/pay-window.v2.js"></script><button id="kasse" onclick="this.disabled=true;this.textContent='Vent litt …';PayWindow.open({amount:${s.shop.total}})">Til kassen</button>`,
    routes: () => ({ "GET /checkout": () => status(404, "<h1>404</h1>") }),
  }),
};
