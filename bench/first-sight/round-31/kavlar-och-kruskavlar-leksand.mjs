import { catalog, inputs, page, pause, redirect, script, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    kruskavel: ["Kruskavel i björk", 449],
    randkavel: ["Randkavel", 399],
    brodspade: ["Brödspade", 289],
  }),
  solution: [
    "article a",
    "#buy button",
    "turbo-frame a:has-text('Till kassan')",
    (page) => page.frameLocator("#kassa").locator("[name=email]").waitFor(),
  ],
  routes: storefront({
    name: "Kavelmakarn",
    locale: "sv-SE",
    currency: "SEK",
    structured: true,
    paths: { list: "/bakning", product: "/bakning/:id", cart: "/varukorg", checkout: "/kassa" },
    head: script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
    buy: (product, site) =>
      `<p>Finns i lager</p><turbo-frame id="kop">${site.addForm(product, "<button>Köp</button>")}</turbo-frame>`,
    added: () => redirect("/varukorg/tillagd"),
    routes: (site) => ({
      "GET /varukorg/tillagd": () =>
        `<turbo-frame id="kop"><p>Varan ligger nu i varukorgen.</p><a href="/kassa" data-turbo-frame="_top">Till kassan</a></turbo-frame>`,
      "GET /kassa": () =>
        site.shop.count
          ? site.view(
              "Kassa",
              `<h1>Kassa</h1>${site.lines()}<iframe id="kassa" title="Betalning" src="/betalning/session" style="width:100%;height:380px;border:0"></iframe>`,
            )
          : redirect("/varukorg"),
      "GET /betalning/session": async () => {
        await pause(700);
        return site.shop.checkout(
          page({
            title: "Betalning",
            lang: "sv",
            css: "",
            body: `<h2>Dina uppgifter</h2><form method="post" action="/kassa">${inputs("labelled", { email: "E-postadress", postcode: "Postnummer" })}<p><button>Fortsätt</button></p></form>`,
          }),
        );
      },
    }),
  }),
};
