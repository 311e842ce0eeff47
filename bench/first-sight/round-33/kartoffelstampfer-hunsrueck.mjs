import { catalog, optionTags, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    SW1001: ["Kartoffelstampfer Buche", 16.9],
    SW1002: ["Kartoffelpresse Edelstahl", 34.5],
    SW1003: ["Pellkartoffelgabel", 7.9],
  }),
  solution: [".cn-decline", "article a", ".btn-buy", ".offcanvas.show .begin-checkout-btn", see("#f-street")],
  routes: storefront({
    name: "Hunsrücker Küchenholz",
    locale: "de-DE",
    currency: "EUR",
    paths: {
      list: "/Kuechenhelfer/",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    head: `${stylesheet("bootstrap/dist/css/bootstrap.min.css")}${script("bootstrap/dist/js/bootstrap.bundle.min.js")}<script>var klaroConfig={lang:'de',services:[{name:'matomo',purposes:['analytics']}]}</script><script defer src="/vendor/klaro/dist/klaro.js"></script>`,
    cartLink: (s) =>
      `<a href="/checkout/cart" aria-label="Warenkorb" class="btn header-cart-btn">🛍 <span id="sum">${s.price(s.shop.total)}*</span></a>`,
    buy: (p, s) =>
      `<p><a href="/info/delivery">Preise inkl. MwSt. zzgl. Versandkosten</a></p><p class="text-success">Sofort verfügbar, Lieferzeit: 1–3 Tage</p>${s.addForm(p, `<div class="d-flex gap-2"><select name="quantity" aria-label="Anzahl" class="form-select w-25">${optionTags(["1", "2", "3", "4"])}</select><button class="btn btn-primary btn-buy">In den Warenkorb</button></div>`)}`,
    added: (s) => ({
      sum: s.price(s.shop.total),
      html: `<div class="alert alert-success">1 Produkt zum Warenkorb hinzugefügt.</div>${s.lines()}<div class="input-group mb-3"><input class="form-control" placeholder="Gutscheincode eingeben ..."><button class="btn btn-secondary" aria-label="Gutschein einlösen">✓</button></div><a class="btn btn-primary begin-checkout-btn" href="/checkout/confirm">Zur Kasse</a> <a href="/checkout/cart">Warenkorb anzeigen</a>`,
    }),
    checkout: (s) =>
      `<h1>Versandinformationen</h1><a data-bs-toggle="collapse" href="#login">Sie haben bereits ein Konto? Hier anmelden.</a><div class="collapse" id="login"><input type="email" placeholder="E-Mail"><input type="password" placeholder="Passwort"></div><form method="post">${s.fields()}<p><label><input type="checkbox" name="createAccount"> Ein Kundenkonto anlegen</label></p><button class="btn btn-primary">Weiter</button></form>${s.lines()}`,
    end: () => `<div class="offcanvas offcanvas-end" tabindex="-1" id="mini"><button class="btn btn-light" data-bs-dismiss="offcanvas">‹ Weiter einkaufen</button><div class="offcanvas-body"></div></div><script>
document.addEventListener('click',e=>{if(e.target.closest('.klaro .cm-btn'))fetch('/_answered/cookies')},true);
document.getElementById('buy')?.addEventListener('submit',async e=>{e.preventDefault();const r=await(await fetch(e.target.action,{method:'POST',body:new FormData(e.target)})).json();document.querySelector('.offcanvas-body').innerHTML=r.html;document.getElementById('sum').textContent=r.sum;bootstrap.Offcanvas.getOrCreateInstance('#mini').show()})</script>`,
    routes: () => ({ "GET /checkout/confirm": () => redirect("/checkout/register") }),
  }),
};
