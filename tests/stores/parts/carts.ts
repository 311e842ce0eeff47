import { variantLabel } from "../kit";
import { photo } from "./browsing";
import { each } from "./each";
import { BAG } from "./layouts";
import type { Part, Shop } from "./types";

export const tableLines: Part = ({ cart, words, paths, money }) =>
  `<table class="c-cart-table" cellpadding="8"><tr><th></th><th>${words.quantity}</th><th>${words.subtotal}</th><th></th></tr>${each(cart.lines, ({ product, variant, quantity }) => `<tr><td><a href="${paths.product(product)}">${product.name}</a> ${variantLabel(variant)}</td><td><form method="post" action="/line"><input type="hidden" name="line" value="${variant.id}"><input type="number" name="qty" min="0" value="${quantity}" aria-label="${words.quantity}" style="width:50px" onchange="this.form.submit()"></form></td><td>${money(String(+variant.price * quantity))}</td><td><a href="/line?line=${variant.id}&qty=0">${words.remove}</a></td></tr>`)}</table>`;

export const stepperLines: Part = ({ cart, money }) =>
  `<ul class="c-line-items">${each(cart.lines, ({ product, variant, quantity }) => `<li class="c-line" style="display:flex;gap:14px;align-items:center">${photo("", 60)}<div><b>${product.name}</b><br><small>${variantLabel(variant)}</small></div><form method="post" action="/line"><input type="hidden" name="line" value="${variant.id}"><button name="qty" value="${quantity - 1}">−</button> <span>${quantity}</span> <button name="qty" value="${quantity + 1}">+</button></form><span>${money(variant.price)}</span></li>`)}</ul>`;

export const sentenceLines: Part = ({ cart, money }) =>
  each(
    cart.lines,
    ({ product, variant, quantity }) =>
      `<div class="c-row">${quantity} × ${product.name} ${variantLabel(variant)} — ${money(variant.price)}</div>`,
  );

export const checkoutLink: Part = ({ paths, words }) =>
  `<a href="${paths.listing}">${words.keepShopping}</a> <a class="c-checkout-button" href="${paths.checkout}">${words.checkout}</a>`;

export const checkoutSubmit: Part = ({ paths, words }) =>
  `<form method="post" action="/proceed"><input type="hidden" name="next" value="${paths.checkout}"><button class="c-primary">${words.checkout}</button></form>`;

export const checkoutScript: Part = ({ paths, words }) =>
  `<button type="button" class="c-next" onclick="location.assign('${paths.checkout}')">${words.checkout}</button>`;

export const afterWallets: Part = (view) =>
  `<p><button onclick="post('/wallet')" style="background:#ffc439;color:#003087">PayPal Checkout</button> <button onclick="post('/wallet')" aria-label="Buy with Google Pay">G Pay</button></p>${checkoutSubmit(view)}`;

export const requiredTerms: Part = ({ words }) =>
  `<form method="post" action="/proceed"><p><label><input type="checkbox" name="terms" required> ${words.terms}</label></p><button>${words.checkout}</button></form>`;

export const termsEnableButton: Part = ({ words }) =>
  `<form method="post" action="/proceed"><p><label><input type="checkbox" name="offers" onchange="post('/newsletter')"> ${words.newsletter}</label></p><p><label><input type="checkbox" name="agree" onchange="this.form.go.disabled=!this.checked"> ${words.terms}</label></p><button name="go" disabled>${words.checkout}</button></form>`;

export const cartContents: Part = (view) => {
  const { cart, words, shop } = view;
  if (cart.count === 0) return `<p class="c-empty">${words.empty}</p>`;
  return `${shop.lines(view)}<p class="c-total">${words.subtotal}: <b>${view.money(cart.total)}</b></p>${shop.cartAction(view)}`;
};

export const cartPage: Part = (view) => `<h1>${view.words.cart}</h1>${cartContents(view)}`;

/** Says that the cart is empty until its contents arrive. */
export const lateCartPage: Part = ({ words }) =>
  `<h1>${words.cart}</h1><div id="c-contents"><p>${words.empty}</p></div><script>fetch('/fragments/cart').then(r=>r.text()).then(t=>{$('#c-contents').innerHTML=t})</script>`;

/** Closed, the drawer is only moved off screen. */
export const drawer: Part = (view) =>
  `<div class="c-drawer"><button aria-label="${view.words.close}" onclick="this.parentNode.classList.remove('c-open')">×</button><h2>${view.words.cart}</h2><div class="c-drawer-body">${cartContents(view)}</div></div>`;

export const drawerCart: Pick<Shop, "cartLink" | "extras" | "lines"> = {
  cartLink: ({ words, cart }) =>
    `<button aria-label="${words.cart}" onclick="$('.c-drawer').classList.add('c-open')">${BAG}<span class="c-count">${cart.count}</span></button>`,
  extras: [drawer],
  lines: sentenceLines,
};
