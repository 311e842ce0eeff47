import * as p from "../parts";

type Layout = p.Shop["layout"];

const BURGER = p.icon("M3 6h18M3 12h18M3 18h18");

/** Rules that hold only in a phone's window. */
export function onPhones(rules: string): string {
  return `<style>@media(max-width:700px){${rules}}</style>`;
}

/** What every responsive theme has: `c-phone` shows only on a phone, and `c-wide` everywhere else. */
export const RESPONSIVE_HEAD = `<meta name="viewport" content="width=device-width,initial-scale=1">
<style>*{box-sizing:border-box}body{margin:0;font:16px/1.5 sans-serif}header{display:flex;align-items:center;justify-content:space-between;gap:20px;padding:14px 20px;border-bottom:1px solid #ccc}main{max-width:1100px;margin:auto;padding:20px 20px 110px}img{max-width:100%}button{padding:10px 16px}
.c-bar{position:fixed;inset:auto 0 0;z-index:30;display:flex;align-items:center;justify-content:space-around;gap:12px;height:72px;padding:0 16px;background:#fff;border-top:1px solid #999}
@media(min-width:701px){.c-phone{display:none!important}}</style>
${onPhones(".c-wide{display:none!important}.c-product-detail{flex-direction:column}.c-modal,.c-drawer{width:100%}")}`;

function links({ words, paths }: p.View): string {
  return `<a href="${paths.listing}">${words.shop}</a> <a href="/about">${words.about}</a> <a href="/account">${words.signIn}</a>`;
}

/** A full menu on a desktop, and `folded` in its place on a phone. */
export function foldingLayout(folded: p.Part): Layout {
  return (view, content) =>
    `<header><div class="c-phone">${folded(view)}</div><a href="/">${view.words.brand}</a><nav class="c-wide">${links(view)}</nav>${view.shop.cartLink(view)}</header><main>${content}</main>`;
}

const PANEL =
  "<style>.c-panel{position:fixed;inset:64px 0 0;z-index:40;padding:20px;background:#fff}.c-panel a{display:block;padding:14px 0}</style>";

export const hiddenMenu: p.Part = (view) =>
  `${PANEL}<button aria-label="Menu" aria-expanded="false" onclick="const open=$('.c-panel').toggleAttribute('hidden');this.setAttribute('aria-expanded',!open)">${BURGER}</button><nav class="c-panel" hidden>${links(view)}</nav>`;

/** The control is a bare label, with no name and no role. */
export const checkboxMenu: p.Part = (view) =>
  `${PANEL}<style>#c-toggle,#c-toggle:not(:checked)~.c-panel{display:none}</style><input type="checkbox" id="c-toggle"><label for="c-toggle" class="c-hamburger" style="cursor:pointer">${BURGER}</label><nav class="c-panel">${links(view)}</nav>`;

/** Its links are not in the page until it is opened, and the shop's is one level further in. */
export const fetchedMenu: p.Part = () =>
  `${PANEL}<button aria-label="Open navigation" onclick="fetch('/fragments/menu').then(r=>r.text()).then(t=>{this.nextElementSibling.innerHTML=t})">${BURGER}</button><div></div>`;

export const menuFragment: p.Part = ({ words, paths }) =>
  `<nav class="c-panel"><details><summary>${words.shop}</summary><a href="${paths.listing}">All products</a></details><a href="/about">${words.about}</a></nav>`;

/** On a phone the header holds only the name, and everything else is in tabs at the bottom. */
export const tabBarLayout: Layout = (view, content) => {
  const { words, paths, shop } = view;
  return `<header><a href="/">${words.brand}</a><nav class="c-wide">${links(view)} ${shop.cartLink(view)}</nav></header><main>${content}</main>
<nav class="c-phone c-bar"><a href="/">Home</a><a href="${paths.listing}">${words.shop}</a><a href="/saved" aria-label="${words.wishlist}">${p.HEART}</a>${p.iconCartLink(view)}</nav>`;
};

/** The cart can be opened only from inside the folded menu. */
export const cartInMenuLayout: Layout = (view, content) =>
  `${PANEL}<header><a href="/">${view.words.brand}</a><nav class="c-wide">${links(view)} ${view.shop.cartLink(view)}</nav><details class="c-phone"><summary style="list-style:none">${BURGER} Menu</summary><nav class="c-panel">${links(view)} ${view.shop.cartLink(view)}</nav></details></header><main>${content}</main>`;

export const addInBottomBar: p.ProductPart = (view, product) =>
  `<span class="c-wide">${p.submitButton(view)}</span><div class="c-phone c-bar"><b>${p.priceOf(view, product)}</b>${p.submitButton(view)}</div>`;

export const checkoutInBottomBar: p.Part = (view) =>
  `<div class="c-wide">${p.checkoutLink(view)}</div><div class="c-phone c-bar"><b>${view.money(view.cart.total)}</b>${p.checkoutScript(view)}</div>`;

const SHEET = onPhones(
  ".c-sheet{position:fixed;inset:auto 0 0;z-index:60;padding:24px 20px 32px;background:#fff;border-radius:16px 16px 0 0;box-shadow:0 0 0 100vh #0007;visibility:hidden;transform:translateY(100%);transition:transform .25s}.c-sheet.c-open{visibility:visible;transform:none}",
);
const OPEN_SHEET = `onclick="$('.c-sheet').classList.add('c-open')"`;
const CLOSE_SHEET = `onclick="$('.c-sheet').classList.remove('c-open')"`;

/** On a phone a button in a bar opens a sheet, which holds the options and the add control that sends them. */
export function formInSheet(opener: (view: p.View) => string): p.ProductPart {
  return (view, product) =>
    `${SHEET}<div class="c-phone c-bar"><button type="button" ${OPEN_SHEET}>${opener(view)}</button></div>
<div class="c-sheet"><button type="button" class="c-phone" aria-label="${view.words.close}" ${CLOSE_SHEET}>×</button>${p.postedForm(view, product)}</div>`;
}

/** On a phone the options open in a sheet that closes once one is chosen, and the add control stays on the page. */
export const optionsInSheet: p.ProductPart = (view, product) =>
  `${SHEET}<p class="c-phone"><button type="button" class="c-picker" aria-haspopup="dialog" ${OPEN_SHEET}>${view.words.size}: ${view.words.choose}</button></p>
<div class="c-sheet" onchange="$('.c-picker').textContent='${view.words.size}: '+event.target.value;this.classList.remove('c-open')">${p.hiddenRadioPills(view, product)}</div>`;

/** Lies over the bottom bar until it is dismissed. */
export const appBanner: p.Part = () =>
  `<div class="c-phone c-bar" style="z-index:70;height:120px;background:#eef" role="dialog" aria-label="Get our app"><p>Shopping is better in our app.</p><button onclick="post('/wishlist')">Open the app</button><button onclick="this.parentNode.remove()">Not now</button></div>`;

/** As a touch library does, it ignores a mouse wherever the screen takes touches. */
export const touchOnlyButton: p.Part = ({ words }) =>
  `<button type="button" class="c-add-to-cart">${words.add}</button><script>{const b=$('.c-add-to-cart');b.addEventListener('ontouchstart' in window?'touchend':'click',()=>b.form.requestSubmit())}</script>`;

export const swipeListing: p.Part = (view) =>
  `${onPhones(".c-grid{flex-wrap:nowrap!important;overflow-x:auto;scroll-snap-type:x mandatory}.c-grid>*{flex:0 0 85%;scroll-snap-align:center}")}${p.gridListing(view)}`;
