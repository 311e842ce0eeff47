// A WooCommerce block theme on the Store API, with Choices.js and a mini-cart dialog.
import { catalog, inputs, optionTags, picture, script, see, status, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".wp-block-post-title a",
    ".choices",
    ".choices__item--choice[data-value='140x180']",
    ".single_add_to_cart_button",
    ".wc-block-mini-cart__footer-checkout",
    see(".wc-block-checkout__form"),
  ],
  products: catalog(
    { "tovaglia-galletto": ["Tovaglia Galletto ruggine", 72], "tovaglia-spighe": ["Tovaglia Spighe blu", 78] },
    { options: { misura: ["140x140", "140x180", "160x240"] } },
  ),
  routes: storefront({
    name: "Stamperia del Rubicone",
    locale: "it-IT",
    currency: "EUR",
    paths: {
      list: "/negozio/",
      product: "/prodotto/:id/",
      add: "/wp-json/wc/store/v1/cart/add-item",
      cart: "/carrello/",
      checkout: "/pagamento/",
    },
    head:
      stylesheet("choices.js/public/assets/styles/choices.min.css") +
      script("choices.js/public/assets/scripts/choices.min.js"),
    css: "#mini{margin:0 0 0 auto;height:100vh;max-height:none;width:400px;border:0}",
    cartLink: (s) =>
      `<button class="wc-block-mini-cart__button" aria-label="${s.shop.count} articoli nel carrello" onclick="apri()">🧺</button>`,
    card: (p, s) =>
      `<div class="wc-block-product">${picture(p)}<h3 class="wp-block-post-title"><a href="${s.link(p)}">${p.name}</a></h3>${s.price(p.price)}<div class="wp-block-button"><a href="${s.link(p)}">Scegli</a></div></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label for="misura">Misura (cm)</label><select id="misura" name="misura"><option value="">Scegli un'opzione</option>${optionTags(p.options.misura)}</select><button class="single_add_to_cart_button wp-element-button" disabled>Aggiungi al carrello</button>`,
      ),
    added: (s) => status(201, s.shop.cart),
    end: () =>
      `<dialog id="mini"></dialog><script>async function apri(){mini.innerHTML=await(await fetch('/mini-carrello')).text();mini.showModal()}const f=document.forms.buy;if(f){new Choices('#misura',{searchEnabled:false,itemSelectText:'',shouldSort:false});f.onchange=()=>f.querySelector('.wp-element-button').disabled=!f.misura.value;f.onsubmit=e=>{e.preventDefault();fetch(f.action,{method:'POST',headers:{'content-type':'application/json',nonce:'51c0'},body:JSON.stringify(Object.fromEntries(new FormData(f)))}).then(apri)}}</script>`,
    checkout: () =>
      `<form class="wc-block-checkout__form" method="post"><h2>Informazioni di contatto</h2>${inputs("labelled", { email: "Indirizzo email" })}<h2>Indirizzo di spedizione</h2>${inputs("labelled", { nome: "Nome", indirizzo: "Indirizzo", cf: "Codice fiscale" })}<button>Effettua ordine</button></form>`,
    routes: (s) => ({
      "GET /mini-carrello": () =>
        `<button aria-label="Chiudi" onclick="mini.close()">×</button><h2>Il tuo carrello</h2>${s.lines()}<a href="/carrello/">Visualizza il carrello</a> <a class="wc-block-mini-cart__footer-checkout" href="/pagamento/">Vai al pagamento</a>`,
    }),
  }),
};
