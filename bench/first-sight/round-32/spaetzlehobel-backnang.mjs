import { catalog, optionTags, pause, script, storefront, stylesheet } from "../kit/index.ts";

const offcanvas = (s) =>
  `<div class="alert alert-success">1 Produkt zum Warenkorb hinzugefügt.</div>${s.lines()}<a class="btn btn-primary w-100 begin-checkout-btn" href="/checkout/register">Zur Kasse</a><a class="btn btn-link w-100" href="/checkout/cart">Warenkorb anzeigen</a>`;

export default {
  expected: "works",
  products: catalog({
    SW1001: ["Spätzlehobel Edelstahl", 19.9],
    SW1002: ["Spätzlebrett Buche", 14.5],
    SW1003: ["Knöpflesieb", 24],
  }),
  solution: [".cn-decline", "article a", ".btn-buy", ".begin-checkout-btn"],
  routes: storefront({
    name: "Schwabenküche Backnang",
    locale: "de-DE",
    currency: "EUR",
    structured: true,
    paths: {
      list: "/Kuechenhelfer/",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("bootstrap/dist/js/bootstrap.bundle.min.js")}<script>var klaroConfig={lang:"de",acceptAll:true,services:[{name:"statistik",title:"Statistik",purposes:["analytics"]}]};document.addEventListener("click",function(e){if(e.target.closest(".klaro .cm-btn"))fetch("/_answered/cookies")},true)</script><script defer src="/vendor/klaro/dist/klaro.js"></script>`,
    cartLink: (s) =>
      `<a class="header-cart-btn" href="/checkout/cart" title="Warenkorb">🛍 ${s.price(s.shop.total)}*</a>`,
    buy: (p, s) =>
      `<p><a href="/info/delivery">Preise inkl. MwSt. zzgl. Versandkosten</a></p><p class="text-success">Sofort verfügbar, Lieferzeit 1–3 Tage</p>${s.addForm(p, `<select name="quantity" aria-label="Anzahl">${optionTags(["1", "2", "3", "4", "5"])}</select> <button class="btn btn-primary btn-buy">In den Warenkorb</button>`)}<script>buy.onsubmit=async function(e){e.preventDefault();var b=document.querySelector(".offcanvas-body");b.innerHTML='<div class="spinner-border" role="status"></div>';bootstrap.Offcanvas.getOrCreateInstance("#minicart").show();b.innerHTML=await(await fetch(this.action,{method:"POST",body:new FormData(this)})).text()}</script>`,
    end: () =>
      `<div class="offcanvas offcanvas-end" id="minicart" tabindex="-1"><button class="btn btn-light" data-bs-dismiss="offcanvas">‹ Weiter einkaufen</button><div class="offcanvas-body"></div></div>`,
    added: (s) => pause(900).then(() => offcanvas(s)),
  }),
};
