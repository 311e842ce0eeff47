import { json, redirect } from "../../kit";
import * as p from "../../parts";
import { working } from "../../test-store";

const blockCartModal: p.Part = (view) =>
  `<div id="blockcart-modal" class="c-backdrop" role="dialog"><div class="c-modal"><h4>Produit ajouté au panier avec succès</h4>${p.sentenceLines(view)}<button data-dismiss="modal" onclick="$('#blockcart-modal').remove()">Continuer mes achats</button> <a href="/panier?action=show" class="btn btn-primary"><i class="material-icons" aria-hidden="true">&#xE876;</i>Commander</a></div></div>`;

export const prestaShop = working(
  "prestashop-classic",
  "PrestaShop: translated slugs, no cart link while empty, a guest form with a password",
  {
    words: p.languages.fr,
    robots: "User-agent: *\nDisallow: /*controller=cart\nDisallow: /*controller=order\n",
    head: `<script>var prestashop={page:{}}</script><link rel="stylesheet" href="/modules/ps_shoppingcart/cart.css">`,
    paths: {
      listing: "/3-vetements",
      product: (product) => `/vetements/${p.productId(product)}-${product.slug}.html`,
      add: "/panier?add=1",
      cart: "/panier",
      checkout: "/commande",
    },
    layout: ({ cart }, content) => {
      const label = `<i class="material-icons" aria-hidden="true">shopping_cart</i> <span>Panier</span> <span class="cart-products-count">(${cart.count})</span>`;
      return `<header id="header"><a href="/account">Connexion</a><div class="blockcart cart-preview" style="float:right">${cart.count ? `<a rel="nofollow" href="/panier?action=show">${label}</a>` : label}</div><p><a href="/">Maison Lavande</a> <a class="dropdown-item" href="/3-vetements">Vêtements</a></p></header><section id="wrapper">${content}</section>`;
    },
    card: (view, product) =>
      `<article class="product-miniature js-product-miniature">${p.photo("")}<a class="quick-view" href="#">Aperçu rapide</a><h3 class="product-title"><a href="${view.paths.product(product)}#/1-taille-s">${product.name}</a></h3><span class="price">${p.priceOf(view, product)}</span></article>`,
    buy: (_, product) =>
      `<form action="/panier" method="post" id="add-to-cart-or-refresh"><input type="hidden" name="id_product" value="${p.productId(product)}"><input type="number" name="qty" id="quantity_wanted" value="1" aria-label="Quantité"><button class="btn btn-primary add-to-cart" data-button-action="add-to-cart" type="submit"><i class="material-icons" aria-hidden="true">&#xE547;</i> Ajouter au panier</button></form>
<script>$('#add-to-cart-or-refresh').onsubmit=async e=>{e.preventDefault();const r=await(await post('/panier?add=1',new FormData(e.target))).json();$('.cart-products-count').textContent='('+r.count+')';document.body.insertAdjacentHTML('beforeend',r.modal)}</script>`,
    add: (view) =>
      json({
        success: view.cart.add(view.form.get("id_product")),
        count: view.cart.count,
        modal: blockCartModal(view),
      }),
    cartAction: () =>
      `<div class="checkout cart-detailed-actions"><a href="/commande" class="btn btn-primary">Commander</a></div>`,
    checkoutForm: (view) =>
      `<section id="checkout-personal-information-step"><h2>1 Informations personnelles</h2><a role="tab" href="#checkout-guest-form" aria-selected="true">Commander en tant qu'invité</a> | <a role="tab" href="#checkout-login-form">Connexion</a>
<form id="customer-form" method="post" action="/enquiry"><p><label>Prénom <input name="firstname" required></label></p><p><label>Nom <input name="lastname" required></label></p><p><label>E-mail <input type="email" name="email" required></label></p><p>Créez votre compte (optionnel) <label>Mot de passe <input type="password" name="password"></label></p><button name="continue">Continuer</button></form><div id="checkout-login-form" hidden>${p.signInForm(view)}</div></section><h2>2 Adresses</h2><h2>3 Mode de livraison</h2><h2>4 Paiement</h2>`,
  },
);

const offcanvas: p.Part = (view) =>
  `<div class="offcanvas cart-offcanvas c-drawer c-open" role="dialog"><button class="offcanvas-close" onclick="this.parentNode.remove()">Weiter einkaufen</button><div class="alert alert-success">1 Produkt zum Warenkorb hinzugefügt.</div>${p.sentenceLines(view)}<a href="/checkout/confirm" class="btn begin-checkout-btn">Zur Kasse</a> <a href="/checkout/cart" class="btn btn-link">Warenkorb anzeigen</a></div>`;

export const shopware = working(
  "shopware",
  "Shopware: a cart under /checkout, an off-canvas cart, a guest form at /checkout/register",
  {
    words: p.languages.de,
    headers: { "sw-context-token": "k3v9", "sw-language-id": "2fbb5fe2" },
    robots: "User-agent: *\nDisallow: /*?\n",
    paths: {
      listing: "/Bekleidung/",
      product: (product) => `/${product.name}/SW10${p.productId(product)}`,
      add: "/checkout/line-item/add",
      cart: "/checkout/cart",
      checkout: "/checkout/register",
    },
    layout: (view, content) =>
      `<header class="header-main"><a class="header-logo-main-link" href="/">Nordlicht</a> <a class="nav-link main-navigation-link" href="/Bekleidung/">Bekleidung</a><a class="btn header-cart-btn" style="float:right" href="/checkout/cart" title="Warenkorb" aria-label="Warenkorb">${p.BAG}<span class="header-cart-total">${view.money(view.cart.total)}*</span></a></header><main class="content-main">${content}</main>`,
    extras: [p.cookieBar],
    card: p.quickAddCard,
    markup: p.openGraphOnly,
    product: p.microdataSheet,
    buy: (_, product) =>
      `<form id="productDetailPageBuyProductForm" action="/checkout/line-item/add" method="post" class="buy-widget" data-add-to-cart="true"><select name="lineItems[a][quantity]" aria-label="Anzahl">${p.each([1, 2, 3], (n) => `<option>${n}</option>`)}</select><input type="hidden" name="variant" value="${p.productId(product)}"><button class="btn btn-primary btn-buy" title="In den Warenkorb">In den Warenkorb</button></form>
<script>$('.buy-widget').onsubmit=async e=>{e.preventDefault();await post(e.target.action,new FormData(e.target));document.body.insertAdjacentHTML('beforeend',(await(await fetch('/checkout/offcanvas')).json()).html)}</script>`,
    cartAction: () => `<a href="/checkout/confirm" class="btn btn-primary begin-checkout-btn">Zur Kasse</a>`,
    checkoutForm: (view) =>
      `<details><summary>Sie sind bereits Kunde? Klicken Sie hier, um sich einzuloggen.</summary>${p.signInForm(view)}</details><form class="register-form" method="post" action="/enquiry"><h2>Versandinformationen</h2>${p.each(
        [
          ["Vorname", "firstName"],
          ["Nachname", "lastName"],
          ["E-Mail-Adresse", "email"],
          ["Straße und Hausnummer", "billingAddress[street]"],
          ["PLZ", "billingAddress[zipcode]"],
        ],
        ([label, name]) => `<p><label>${label}* <input name="${name}" required></label></p>`,
      )}<label><input type="checkbox" name="createCustomerAccount"> Ein Kundenkonto anlegen</label><button>Weiter</button></form>`,
    pages: {
      "/checkout/offcanvas": (view) => json({ html: offcanvas(view) }),
      "/checkout/confirm": () => redirect("/checkout/register", 302),
    },
  },
);
