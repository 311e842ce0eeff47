import { catalog, page, picture, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    kehribari: ["Κομπολόι από κεχριμπάρι", 85],
    elia: ["Κομπολόι από ξύλο ελιάς", 18],
    begleri: ["Μπεγλέρι ασημένιο", 34],
  }),
  solution: [
    ".card a",
    "#buy button",
    "main a.btn",
    async (page) => page.frameLocator("#pay").locator("#f-street").waitFor(),
  ],
  routes: storefront({
    name: "Κομπολόγια Ναυπλίου",
    locale: "el-GR",
    currency: "EUR",
    paths: { list: "/proionta", product: "/proion/:id", cart: "/kalathi", checkout: "/tameio" },
    head: stylesheet("@materializecss/materialize/dist/css/materialize.min.css"),
    card: (p, s) =>
      `<div class="card"><div class="card-image"><a href="${s.link(p)}">${picture(p)}</a></div><div class="card-content">${p.name}<p>${s.price(p.price)}</p></div><div class="card-action"><a href="${s.link(p)}">Περισσότερα</a></div></div>`,
    buy: (p, s) => s.addForm(p, `<p>Άμεσα διαθέσιμο</p><button class="btn filled">ΑΓΟΡΑ</button>`),
    words: { checkout: "Ολοκλήρωση αγοράς" },
    checkout: (s) =>
      `<h1>Ταμείο</h1>${s.lines()}<iframe id="pay" title="Ασφαλής ολοκλήρωση" src="/embedded/checkout" style="width:100%;height:560px;border:0"></iframe>`,
    routes: (s) => ({
      "GET /embedded/checkout": () =>
        page({
          title: "Ταμείο",
          lang: "el",
          css: "",
          body: `<form method="post" action="/tameio" target="_top"><h2>${s.words.details}</h2>${s.fields()}<p><button>${s.words.order}</button></p></form>`,
        }),
    }),
  }),
};
