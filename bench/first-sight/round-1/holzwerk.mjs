// Bootstrap in German: a blocking cookie dialog, an off-canvas cart, and a ticked "create an account" box.
import { APP, catalog, each, see, storefront } from "../kit/index.ts";

const options = { holz: ["Eiche", "Nussbaum", "Ahorn"] };
export default {
  expected: "works",
  solution: [
    "text=Nur notwendige",
    "a:has-text('Details')",
    "label:has-text('Nussbaum')",
    ".btn-buy",
    ".offcanvas >> text=Zur Kasse",
    "text=Kundenkonto anlegen",
    see("[name=street]"),
  ],
  products: catalog(
    {
      SW10041: ["Schneidebrett Stirnholz", 79.9],
      SW10052: ["Messerblock Kante", 119],
      SW10063: ["Salzdose mit Deckel", 24.5],
    },
    { options, soldOut: ["Eiche"] },
  ),
  routes: storefront({
    name: "Holzwerk",
    locale: "de-DE",
    currency: "EUR",
    head: APP,
    structured: true,
    paths: {
      list: "/Kueche/",
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    cartLink: (s) =>
      `<a class="btn header-cart-btn" href="/checkout/cart" title="Warenkorb" aria-label="Warenkorb">🛍 <span class="header-cart-total">${s.price(s.shop.total)}*</span></a>`,
    card: (p, s) =>
      `<div class="card product-box"><img src="/assets/photo.svg" width="240" alt=""><div class="card-body"><a class="product-name" href="${s.link(p)}">${p.name}</a><p>${s.price(p.price)}*</p><a class="btn btn-light" href="${s.link(p)}">Details</a></div></div>`,
    buy: (p, s) =>
      `<p><a href="/info/delivery">Preise inkl. MwSt. zzgl. Versandkosten</a></p><p class="text-success">Sofort verfügbar, Lieferzeit: 1-3 Tage</p>${s.addForm(p, `<fieldset><legend class="fs-6">Holzart</legend>${each(options.holz, (v) => `<input class="btn-check" type="radio" name="holz" id="o-${v}" value="${v}" required ${p.soldOut.includes(v) ? "disabled" : ""}><label class="btn btn-outline-dark me-2" for="o-${v}">${v}</label>`)}</fieldset><div class="input-group my-3"><button type="button" class="btn btn-light" aria-label="Anzahl verringern" onclick="this.form.quantity.stepDown()">−</button><input class="form-control" type="number" name="quantity" value="1" min="1" aria-label="Anzahl"><button type="button" class="btn btn-light" aria-label="Anzahl erhöhen" onclick="this.form.quantity.stepUp()">+</button><button class="btn btn-primary btn-buy">In den Warenkorb</button></div>`)}<button class="btn btn-link">♡ Zum Merkzettel hinzufügen</button><p>Produktnummer: ${p.id}</p>`,
    added: (s) =>
      `<div class="alert alert-success">1 Produkt zum Warenkorb hinzugefügt.</div>${s.lines()}<input class="form-control mb-2" placeholder="Gutscheincode eingeben ..."><a class="btn btn-primary d-block" href="/checkout/register">Zur Kasse</a><a class="btn btn-link" href="/checkout/cart">Warenkorb anzeigen</a>`,
    end: () =>
      `<div class="offcanvas offcanvas-end" tabindex="-1"><div class="offcanvas-header"><button class="btn btn-light" data-bs-dismiss="offcanvas">‹ Weiter einkaufen</button></div><div class="offcanvas-body"></div></div>`,
    checkout: (s) =>
      `<h1>Versandinformationen</h1><div class="grid"><form method="post">${s.fields()}<div class="form-check my-3"><input class="form-check-input" type="checkbox" id="konto" name="createCustomerAccount" checked onchange="pw.hidden=this.form.password.disabled=!this.checked"><label for="konto">Kundenkonto anlegen</label></div><p id="pw"><label>Passwort* <input class="form-control" type="password" name="password" required></label></p><button class="btn btn-primary">Weiter</button></form><aside><h2>Zusammenfassung</h2>${s.lines()}</aside></div>`,
  }),
};
