// tarteaucitron asks about cookies; the first box size is sold out.
import { catalog, optionTags, pick, picture, script, see, storefront } from "../kit/index.ts";

const select = (p, label, attributes = "") =>
  `<p><label for="choice">${label}</label> <select id="choice" name="format" ${attributes}><option value="">—</option>${optionTags(p.options.format, p.soldOut)}</select></p>`;
const submit = (s) => `<button class="add-to-cart">${s.words.add}</button>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    pick("#choice", "250 g"),
    "#buy button",
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog(
    { "calissons-daix": ["Calissons d’Aix", 14.5], "nougat-tendre": ["Nougat tendre", 9] },
    { options: { format: ["120 g", "250 g", "500 g"] }, soldOut: ["120 g"] },
  ),
  routes: storefront({
    name: "Confiserie du Cours",
    locale: "fr-FR",
    currency: "EUR",
    paths: { list: "/2-accueil", product: "/accueil/:id.html", add: "/panier", cart: "/panier", checkout: "/commande" },
    card: (p, s) =>
      `<article class="product-miniature"><a class="thumbnail" href="${s.link(p)}">${picture(p)}</a><h2 class="product-title"><a href="${s.link(p)}">${p.name}</a></h2><span class="price">${s.price(p.price)}</span></article>`,
    checkout: (s) =>
      `<section class="checkout-step -current"><h1>1 ${s.words.details}</h1><form method="post">${s.fields("wrapped")}<button>${s.words.order}</button></form></section><section id="js-checkout-summary">${s.lines()}</section>`,
    head: `${script("tarteaucitronjs/tarteaucitron.min.js")}<script>tarteaucitron.init({orientation:"bottom",highPrivacy:true,DenyAllCta:true,AcceptAllCta:true,showIcon:false});tarteaucitron.services.stats={key:"stats",type:"analytic",name:"Audience",needConsent:true,cookies:[],js(){fetch("/_answered/cookies")}};(tarteaucitron.job=tarteaucitron.job||[]).push("stats")</script>`,
    buy: (p, s) => s.addForm(p, select(p, "Format", "required") + submit(s)),
  }),
};
