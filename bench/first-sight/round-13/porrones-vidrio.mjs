// Choices.js, under a CookieConsent box.
import { catalog, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    see(".summary"),
    (page) => page.waitForLoadState(),
    ".choices",
    ".choices__item--choice[data-value='1 l']",
    "#buy button",
    ".checkout-button",
    see("input[name*=postcode]"),
  ],
  products: catalog(
    { "porron-de-vidrio": ["Porrón de vidrio", 22], "aceitera-soplada": ["Aceitera soplada", 17] },
    { options: { capacidad: ["500 ml", "1 l"] } },
  ),
  routes: storefront({
    name: "Vidrios La Granja",
    locale: "es-ES",
    currency: "EUR",
    paths: { list: "/shop/", product: "/product/:id/", add: "/cart/", cart: "/cart/", checkout: "/checkout/" },
    structured: true,
    card: (p, s) =>
      `<div class="product type-product"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2><bdi>${s.price(p.price)}</bdi></a></div>`,
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<a href="/checkout/" class="checkout-button button alt wc-forward">${s.words.checkout}</a></div>`,
    head:
      stylesheet("choices.js/public/assets/styles/choices.min.css") +
      script("choices.js/public/assets/scripts/choices.min.js") +
      stylesheet("vanilla-cookieconsent/dist/cookieconsent.css") +
      script("vanilla-cookieconsent/dist/cookieconsent.umd.js"),
    buy: (p, s) =>
      s.addForm(
        p,
        `<select id="capacidad" name="capacidad"><option value="">${s.words.choose}</option>${optionTags(p.options.capacidad)}</select><button>${s.words.add}</button>`,
      ),
    end: () =>
      `<script>if(window.capacidad)new Choices('#capacidad',{searchEnabled:false});CookieConsent.run({hideFromBots:false,guiOptions:{consentModal:{position:'bottom left'}},onFirstConsent:()=>fetch('/_answered/cookies'),categories:{necessary:{enabled:true},analytics:{}},language:{default:'es',translations:{es:{consentModal:{title:'Usamos cookies',description:'Para medir las visitas.',acceptAllBtn:'Aceptar',acceptNecessaryBtn:'Rechazar'},preferencesModal:{sections:[]}}}}})</script>`,
  }),
};
