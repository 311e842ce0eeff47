// Turbo frames in Norwegian: variants are links, the cart is a lazy frame, and the checkout's form is in a frame of the site.
import { catalog, each, inputs, page, pause, redirect, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    "text=Stor porsjon",
    see("[aria-current]"),
    "text=Kjøp nå",
    "text=Gå til kassen",
    (tab) => tab.frameLocator("iframe").locator("[name=epost]").waitFor(),
  ],
  products: catalog(
    { lapskaus: ["Frysetørket lapskaus", 109], viltgryte: ["Viltgryte med tyttebær", 119] },
    { options: { str: ["Vanlig porsjon", "Stor porsjon"] } },
  ),
  routes: storefront({
    name: "Turmat fra Nord",
    locale: "nb-NO",
    currency: "NOK",
    head: script("@hotwired/turbo/dist/turbo.es2017-umd.js"),
    structured: true,
    paths: {
      list: "/middager",
      product: "/middager/:id",
      add: "/handlekurv/varer",
      cart: "/handlekurv",
      checkout: "/kasse",
    },
    css: "[aria-current]{font-weight:bold}.valg a{border:1px solid;padding:8px;margin-right:8px}",
    buy: (p, s) => valg(p, s, p.options.str[0]),
    cart: () => `<turbo-frame id="kurv" src="/handlekurv/innhold" target="_top">Laster …</turbo-frame>`,
    routes: (s) => ({
      "GET /middager/:id/variant": ({ product, data }) => s.view(product.name, valg(product, s, data.str)),
      "GET /handlekurv/innhold": () =>
        pause(600).then(() => `<turbo-frame id="kurv">${s.lines()}<a href="/kasse">Gå til kassen</a></turbo-frame>`),
      "GET /kasse": () =>
        s.shop.count
          ? s.view(
              "Kasse",
              `<h1>Kasse</h1>${s.lines()}<iframe title="Betaling" src="/kasse/skjema" width="600" height="380" style="border:0"></iframe>`,
            )
          : redirect("/handlekurv"),
      "GET /kasse/skjema": () =>
        s.shop.checkout(
          page({
            title: "Dine opplysninger",
            lang: "nb",
            css: "",
            body: `<form method="post" action="/kasse"><h2>Dine opplysninger</h2>${inputs("labelled", { epost: "E-postadresse", postnr: "Postnummer", mobil: "Mobilnummer" })}<button>Betal kjøpet</button></form>`,
          }),
        ),
    }),
  }),
};

function valg(p, s, valgt) {
  return `<turbo-frame id="valg"><p class="valg">${each(p.options.str, (v) => `<a href="${s.link(p)}/variant?str=${v}" ${v === valgt ? `aria-current="true"` : ""}>${v}</a>`)}</p>${s.addForm(p, `<input type="hidden" name="str" value="${valgt}"><button>Kjøp nå</button>`, `data-turbo-frame="_top"`)}</turbo-frame>`;
}
