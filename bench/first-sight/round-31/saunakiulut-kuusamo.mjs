import { catalog, see, status, storefront, stylesheet, wait } from "../kit/index.ts";

export default {
  expected: "checkout",
  products: catalog({ kiulu: ["Kuparikiulu 4 l", 79], kauha: ["Löylykauha", 29] }),
  scriptError: /MaksuSDK is not defined/,
  solution: ["article a", "#buy button", "#kassalle", wait(500), see("#kassalle")],
  routes: storefront({
    name: "Kuusamon Kiulu",
    locale: "fi-FI",
    currency: "EUR",
    paths: { list: "/tuotteet", product: "/tuotteet/:id", cart: "/ostoskori" },
    head: stylesheet("@picocss/pico/css/pico.min.css"),
    cart: (site) =>
      `${site.lines()}<button id="kassalle">Siirry kassalle</button><script src="/maksu/sdk-v1.js"></script><script>document.querySelector("#kassalle").onclick = () => MaksuSDK.open({ amount: ${site.shop.total * 100} });</script>`,
    routes: () => ({ "GET /checkout": () => status(404, "<h1>Sivua ei löytynyt</h1>") }),
  }),
};
