// Choices.js for the size, under a tarteaucitron banner.
import { APP, catalog, optionTags, script, see, storefront } from "../kit/index.ts";

const dropdown = (name, label, values) =>
  `<p><label for="${name}">${label}</label> <select id="${name}" name="${name}"><option value="">${label}…</option>${optionTags(values)}</select></p>`;

export default {
  expected: "works",
  solution: [
    "#tarteaucitronAllDenied2",
    "article a",
    (page) => page.waitForLoadState(),
    ".choices",
    ".choices__item--choice[data-value='40']",
    "#buy button",
    "main a.btn",
    see("#f-street"),
  ],
  products: catalog(
    { ecossaise: ["Charentaise écossaise", 42], unie: ["Charentaise unie", 39] },
    { options: { pointure: ["38", "40", "42"] } },
  ),
  routes: storefront({
    name: "Charentaises Rondeau",
    locale: "fr-FR",
    currency: "EUR",
    head: [
      script("tarteaucitronjs/tarteaucitron.min.js"),
      `<script>tarteaucitron.init({highPrivacy:true,DenyAllCta:true,AcceptAllCta:true,orientation:"bottom",showIcon:false});tarteaucitron.services.mesure={key:"mesure",type:"analytic",name:"Audience",needConsent:true,cookies:[],js(){}};(tarteaucitron.job=[]).push("mesure")</script>`,
      APP,
    ].join(""),
    paths: { cart: "/panier", checkout: "/commande", product: "/chaussons/:id.html" },
    buy: (p, s) => s.addForm(p, `${dropdown("pointure", "Pointure", p.options.pointure)}<button>Je les veux</button>`),
  }),
};
