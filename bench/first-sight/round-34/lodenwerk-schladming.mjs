import { APP, catalog, each, see, storefront, stylesheet } from "../kit/index.ts";

/** An off-canvas cart behind a consent box; the checkout opens on a guest registration form. */
export default {
  expected: "works",
  products: catalog(
    { walkjanker: ["Walkjanker Dachstein", 189], lodenweste: ["Lodenweste Planai", 129] },
    { options: { groesse: ["46", "48", "50", "52"] }, soldOut: ["46"] },
  ),
  solution: [
    "text=Nur technisch notwendige",
    "article a",
    "label[for=g-50]",
    ".btn-buy",
    ".begin-checkout-btn",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Lodenwerk Schladming",
    locale: "de-AT",
    currency: "EUR",
    structured: true,
    paths: {
      product: "/detail/:id",
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    head: stylesheet("bootstrap/dist/css/bootstrap.min.css") + APP,
    buy: (p, s) =>
      s.addForm(
        p,
        `<fieldset class="mb-3"><legend class="fs-6">Größe auswählen</legend>${each(p.options.groesse, (v) => `<input class="btn-check" type="radio" name="groesse" id="g-${v}" value="${v}" required ${p.soldOut.includes(v) ? "disabled" : ""}><label class="btn btn-outline-dark me-2" for="g-${v}">${v}</label>`)}</fieldset><div class="d-flex gap-2"><input class="form-control w-25" type="number" name="quantity" value="1" min="1" aria-label="Anzahl"><button class="btn btn-success btn-buy">In den Warenkorb</button></div>`,
      ),
    added: (s) =>
      `<div class="alert alert-success">1 Produkt zum Warenkorb hinzugefügt.</div>${s.lines()}<div class="input-group mb-3"><input class="form-control" placeholder="Gutscheincode eingeben"><button class="btn btn-secondary" type="button" aria-label="Gutschein einlösen">✓</button></div><a class="btn btn-success w-100 begin-checkout-btn" href="/checkout/register">Zur Kasse</a><a class="btn btn-link w-100" href="/checkout/cart">Warenkorb anzeigen</a>`,
    end: () =>
      `<div class="offcanvas offcanvas-end" id="cart" tabindex="-1"><div class="offcanvas-header"><button class="btn btn-light" data-bs-dismiss="offcanvas">‹ Weiter einkaufen</button></div><div class="offcanvas-body"></div></div>`,
    checkout: (s) =>
      `<h1>Versandinformationen</h1><details><summary>Sie haben bereits ein Konto? Hier anmelden</summary><input type="email" placeholder="E-Mail"><input type="password" placeholder="Passwort"></details><form method="post" class="col-6">${s.fields()}<label class="my-3 d-block"><input type="checkbox" name="account"> Ein Kundenkonto anlegen</label><button class="btn btn-success">Weiter</button></form>`,
  }),
};
