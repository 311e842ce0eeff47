import { APP, catalog, page, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ mehu: ["Tyrnimehu 0,5 l", 12.9], hillo: ["Tyrnihillo", 7.5], jauhe: ["Tyrnijauhe", 9.9] }),
  solution: [
    "article a",
    "#buy button",
    (tab) => tab.frameLocator("#kori").locator("text=Siirry kassalle").click(),
    (tab) => tab.frameLocator("#kori").locator("#f-street").waitFor(),
  ],
  routes: storefront({
    name: "Saariston Tyrnitila",
    locale: "fi-FI",
    currency: "EUR",
    head: stylesheet("@picocss/pico/css/pico.min.css") + APP,
    css: "#kori{position:fixed;top:0;right:0;width:460px;height:100%;background:#fff;box-shadow:0 0 40px #555}",
    cartLink: () => `<button id="avaa" class="outline">Ostoskori</button>`,
    added: (s) => s.shop.cart,
    end: () => `<iframe id="kori" title="Ostoskori" hidden></iframe>`,
    routes: (s) => ({
      "GET /upotus/kori": () =>
        page({
          title: "Ostoskori",
          lang: "fi",
          css: "body{padding:24px}",
          body: `<button onclick="frameElement.hidden=true">Sulje</button><h2>Ostoskori</h2>${s.shop.count ? `${s.lines()}<a href="/upotus/kassa">Siirry kassalle</a>` : s.words.empty}`,
        }),
      "GET /upotus/kassa": () =>
        s.shop.checkout(
          page({
            title: "Kassa",
            lang: "fi",
            css: "body{padding:24px}",
            body: `<h2>Toimitustiedot</h2><form method="post" action="/checkout">${s.fields()}<button>Vahvista tilaus</button></form>`,
          }),
        ),
    }),
  }),
};
