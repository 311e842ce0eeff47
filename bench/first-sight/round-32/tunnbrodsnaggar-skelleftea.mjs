import { catalog, inputs, page, picture, script, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    fjader: ["Brödnagg av fjäder", 245],
    stal: ["Brödnagg i stål", 189],
    spade: ["Bagarspade i asp", 420],
  }),
  solution: ["article a", "up-modal #buy button", "up-modal a.button"],
  routes: storefront({
    name: "Bagarstugan",
    locale: "sv-SE",
    currency: "SEK",
    paths: { list: "/redskap", product: "/redskap/:id", cart: "/varukorg", checkout: "/kassa" },
    head: stylesheet("unpoly/unpoly.min.css") + script("unpoly/unpoly.min.js"),
    card: (p, s) =>
      `<article><a href="${s.link(p)}" up-layer="new modal" up-size="large" up-target="main">${picture(p)}<h3>${p.name}</h3></a>${s.price(p.price)}</article>`,
    buy: (p, s) =>
      `<p>Finns i lager. Skickas inom två dagar.</p>${s.addForm(p, "<button>Köp</button>", `up-submit up-target="main"`)}`,
    checkout: (s) =>
      `<h1>Kassa</h1>${s.lines()}<iframe title="Dina uppgifter" src="/betalning/ram" width="100%" height="380" style="border:0"></iframe>`,
    routes: () => ({
      "GET /betalning/ram": () =>
        page({
          title: "Dina uppgifter",
          lang: "sv",
          css: "",
          body: `<form method="post" action="/kassa" target="_top"><h2>Dina uppgifter</h2>${inputs("labelled", { email: "E-postadress", postal_code: "Postnummer" })}<p><button>Slutför köp</button></p></form>`,
        }),
    }),
  }),
};
