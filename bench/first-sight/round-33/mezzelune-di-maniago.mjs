import { catalog, each, pause, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    {
      "mezzaluna-classica": ["Mezzaluna classica", 29],
      "mezzaluna-doppia": ["Mezzaluna a doppia lama", 44],
      "mezzaluna-piccola": ["Mezzaluna per aromi", 19],
    },
    { options: { manico: ["Faggio", "Noce", "Ulivo"] } },
  ),
  solution: [
    "article a",
    ".swatch-option",
    "#product-addtocart-button",
    see(".message-success"),
    ".showcart",
    "#top-cart-btn-checkout",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Coltellerie Colvera",
    locale: "it-IT",
    currency: "EUR",
    paths: {
      list: "/cucina.html",
      product: "/cucina/:id.html",
      add: "/checkout/cart/add/",
      cart: "/checkout/cart/",
      checkout: "/checkout/",
    },
    head: script("knockout/build/output/knockout-latest.js"),
    css: ".swatch-option{display:inline-block;width:36px;height:28px;margin:6px;cursor:pointer}.selected{outline:2px solid #f50}.minicart-wrapper{position:relative}.block-minicart{position:absolute;right:0;width:300px;padding:20px;background:#fff;box-shadow:0 2px 8px #777;z-index:5}",
    cartLink: () =>
      `<div class="minicart-wrapper"><a class="showcart" href="/checkout/cart/" data-bind="click:()=>open(!open())"><span class="sr-only">Carrello</span>🛒 <span data-bind="text:cart().count||''"></span></a><div class="block-minicart" style="display:none" data-bind="visible:open"><p data-bind="visible:!cart().count">Non ci sono articoli nel carrello.</p><div data-bind="if:cart().count"><button id="top-cart-btn-checkout" onclick="location='/checkout/#shipping'">Vai alla cassa</button><ol data-bind="foreach:cart().lines"><li data-bind="text:name+' × '+quantity"></li></ol><a href="/checkout/cart/">Visualizza e modifica carrello</a></div></div></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<span id="manico-label">Manico</span> <b data-bind="text:wood"></b><div role="listbox" aria-labelledby="manico-label">${each(p.options.manico, (v, i) => `<div class="swatch-option" role="option" tabindex="0" aria-label="${v}" style="background:${["#dcb", "#643", "#ba6"][i]}" data-bind="click:()=>wood('${v}'),css:{selected:wood()==='${v}'},attr:{'aria-checked':String(wood()==='${v}')}"></div>`)}</div><input type="hidden" name="manico" data-bind="value:wood"><div class="mage-error" data-bind="text:error"></div><button id="product-addtocart-button" data-bind="disable:busy,text:busy()?'Aggiunta in corso...':'Aggiungi al Carrello'"></button><p class="message-success" role="alert" data-bind="visible:done">Hai aggiunto ${p.name} al tuo <a href="/checkout/cart/">carrello</a>.</p>`,
        `data-bind="submit:add"`,
      ),
    added: () => pause(700).then(() => ({})),
    checkout: (s) =>
      `<div id="checkout-loader">Caricamento...</div><form method="post" id="shipping" hidden><h1>Indirizzo di spedizione</h1>${s.fields()}<button>Successivo</button></form><script>setTimeout(()=>{document.getElementById('checkout-loader').remove();document.getElementById('shipping').hidden=false},1500)</script>`,
    end: () =>
      `<script>const o=ko.observable,vm={open:o(false),cart:o({lines:[]}),wood:o(''),error:o(''),busy:o(false),done:o(false),async add(f){vm.error(vm.wood()?'':'Questo è un campo obbligatorio.');if(!vm.wood())return;vm.busy(true);const r=await fetch(f.action,{method:'POST',body:new FormData(f)});await load();vm.busy(false);vm.done(r.ok)}},load=()=>fetch('/customer/section/load/').then(r=>r.json()).then(vm.cart);ko.applyBindings(vm);load()</script>`,
    routes: (s) => ({ "GET /customer/section/load/": () => s.shop.cart }),
  }),
};
