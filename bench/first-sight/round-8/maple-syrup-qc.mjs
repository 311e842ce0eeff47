// A splash page for the language comes first, and tarteaucitron waits behind it.
import { APP, catalog, page, script, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Français",
    see("#tarteaucitronAllDenied2"),
    wait(2000),
    "#tarteaucitronAllDenied2",
    "article a",
    (page) => page.waitForLoadState(),
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog({ ambre: ["Sirop ambré", 12], beurre: ["Beurre d’érable", 9] }),
  routes: storefront({
    name: "Cabane Tremblay",
    locale: "fr-CA",
    currency: "CAD",
    head: [
      script("tarteaucitronjs/tarteaucitron.min.js"),
      `<script>tarteaucitron.init({highPrivacy:true,DenyAllCta:true,AcceptAllCta:true,orientation:"middle",showIcon:false});tarteaucitron.services.stats={key:"stats",type:"analytic",name:"Statistiques",needConsent:true,cookies:[],js(){}};(tarteaucitron.job=[]).push("stats")</script>`,
      APP,
    ].join(""),
    paths: { list: "/fr/boutique", product: "/fr/produit/:id", cart: "/fr/panier", checkout: "/fr/caisse" },
    words: { checkout: "Passer à la caisse" },
    routes: (s) => ({
      "GET /": () =>
        page({
          title: "Cabane Tremblay",
          lang: "fr",
          css: "main{text-align:center;margin-top:20vh}",
          body: `<main><h1>Cabane Tremblay</h1><a href="/fr/boutique">Français</a> | <a href="/en">English</a></main>`,
        }),
      "GET /en": () => s.view("Shop", `<h1>Our syrups</h1>${s.grid()}`),
    }),
  }),
};
