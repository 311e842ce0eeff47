import { each } from "./each";
import type { Part, Shop, View } from "./types";

type Layout = Shop["layout"];

export function icon(path: string): string {
  return `<svg width="24" height="24" viewBox="0 0 24 24" fill="none" stroke="currentColor" stroke-width="2" aria-hidden="true"><path d="${path}"/></svg>`;
}

export const BAG = icon("M5 8h14l-1 13H6zM9 8a3 3 0 0 1 6 0");
export const HEART = icon("M12 21 3 11a5 5 0 0 1 9-5 5 5 0 0 1 9 5z");

export const textCartLink: Part = ({ paths, words, cart }) =>
  `<a class="c-cart-link" href="${paths.cart}">${words.cart} (<span class="c-count">${cart.count}</span>)</a>`;

export const iconCartLink: Part = ({ paths, words, cart }) =>
  `<a class="c-header-icon" href="${paths.cart}" aria-label="${words.cart}">${BAG}<sup class="c-count">${cart.count || ""}</sup></a>`;

export const bareCartLink: Part = ({ paths, words }) => `<a href="${paths.cart}">${words.cart}</a>`;

export const scriptedCartButton: Part = ({ paths, words, cart }) =>
  `<button type="button" title="${words.cart}" onclick="location.href='${paths.cart}'">${BAG}<i class="c-count">${cart.count}</i></button>`;

function newsletterForm({ words }: View): string {
  return `<form method="post" action="/newsletter"><label>${words.newsletter} <input type="email" name="email" placeholder="${words.email}"></label><button>OK</button></form>`;
}

export const topBar: Layout = (view, content) => {
  const { words, paths, shop } = view;
  return `<style>body{font:16px/1.5 Georgia,serif;margin:0}.c-header{display:flex;gap:32px;padding:20px 40px;border-bottom:1px solid #ccc}.c-nav{flex:1;display:flex;gap:20px}main{max-width:1100px;margin:30px auto}footer{background:#eee;padding:30px 40px}</style>
<header class="c-header"><a class="c-logo" href="/">${words.brand}</a><nav class="c-nav"><a href="${paths.listing}">${words.shop}</a><a href="/about">${words.about}</a></nav><a href="/account">${words.signIn}</a>${shop.cartLink(view)}</header>
<main>${content}</main><footer>${newsletterForm(view)}</footer>`;
};

export const stickyMasthead: Layout = (view, content) => {
  const { words, paths, shop } = view;
  return `<style>body{font:15px/1.6 Helvetica,sans-serif;margin:0;background:#faf7f2}.c-masthead{position:sticky;top:0;z-index:5;display:grid;grid-template-columns:1fr auto 1fr;align-items:center;height:110px;padding:0 48px;background:#fff}.c-tools{text-align:end}.c-page{padding:48px 120px}button{background:#111;color:#fff;border:0;padding:14px 30px}</style>
<div class="c-masthead"><div><a href="/about">${words.about}</a> <a href="${paths.listing}">${words.shop}</a></div><a href="/" style="font-size:28px">${words.brand}</a><div class="c-tools"><a href="/saved" aria-label="${words.wishlist}">${HEART}</a> ${shop.cartLink(view)}</div></div>
<div class="c-page">${content}</div><div class="c-page">© ${words.brand} · <a href="https://social.example/shop">Instagram</a></div>`;
};

/** A sign-in box sits beside every page, as in shops of the early 2000s. */
export const tableLayout: Layout = (view, content) => {
  const { words, paths, shop } = view;
  return `<style>body{font:12px Verdana,sans-serif}.c-box-heading{background:#bbc3d3;font-weight:bold;padding:3px;margin-top:12px}</style>
<table width="980" align="center" cellpadding="8"><tr><td colspan="3" bgcolor="#dde3ee"><a href="/"><font size="5">${words.brand}</font></a></td></tr>
<tr valign="top"><td width="130"><div class="c-box-heading">${words.shop}</div><a href="${paths.listing}">${words.shop}</a><br><a href="/about">${words.about}</a></td><td>${content}</td>
<td width="150">${shop.cartLink(view)}<div class="c-box-heading">${words.signIn}</div><form method="post" action="/login">${words.email}<input name="login" size="12"><br>${words.password}<input type="password" name="pw" size="12"><br><input type="submit" value="${words.signIn}"></form></td></tr></table>`;
};

export const darkSidebar: Layout = (view, content) => {
  const { words, paths, shop } = view;
  return `<style>body{margin:0;background:#15171c;color:#e8e8e8;font:16px system-ui}a{color:#9cd}.c-shell{display:flex;height:100vh}.c-rail{width:200px;padding:30px;display:flex;flex-direction:column;gap:18px;background:#20232b}.c-scroller{flex:1;overflow:auto;padding:40px}</style>
<div class="c-shell"><aside class="c-rail"><a href="/"><b>${words.brand}</b></a>${shop.cartLink(view)}<a href="${paths.listing}">${words.shop}</a><a href="/about">${words.about}</a></aside><section class="c-scroller">${content}</section></div>`;
};

export const hoverMenu: Layout = (view, content) => {
  const { words, paths, shop } = view;
  return `<style>body{margin:0;font:14px Arial}.c-promo{background:#c22;color:#fff;text-align:center;padding:6px}.c-menu{display:flex;gap:40px;list-style:none;margin:0;padding:14px 60px;background:#f3f3f3}.c-menu li{position:relative}.c-submenu{display:none;position:absolute;background:#fff;padding:20px;width:200px;z-index:9}.c-menu li:hover .c-submenu{display:block}#c-content{padding:24px 60px}</style>
<div class="c-promo">🚚 ≥ ${view.money(String(75 * words.priceScale))} · ★★★★★</div><div style="display:flex;justify-content:space-between;padding:20px 60px"><a href="/">${words.brand}</a><form action="${paths.listing}" role="search"><input type="search" name="q"><button>🔍</button></form>${shop.cartLink(view)}</div>
<ul class="c-menu"><li><span>${words.shop} ▾</span><div class="c-submenu"><a href="${paths.listing}">${words.shop}</a></div></li><li><a href="/about">${words.about}</a></li></ul><div id="c-content">${content}</div>`;
};

/** The closed menu is only moved off screen, so its links still count as visible. */
export const burgerMenu: Layout = (view, content) => {
  const { words, paths, shop } = view;
  const links: [string, string][] = [
    [paths.listing, words.shop],
    ["/about", words.about],
    ["/account", words.signIn],
  ];
  return `<style>body{margin:0;font:17px/1.4 sans-serif}header{display:flex;justify-content:space-between;padding:24px}.c-offcanvas{position:fixed;left:0;top:80px;bottom:0;width:280px;padding:20px;background:#fff;transform:translateX(-100%);transition:transform .3s;z-index:20}.c-offcanvas.c-open{transform:none}.c-offcanvas a{display:block;padding:12px}article{width:1000px;margin:auto}</style>
<header><button aria-label="Menu" onclick="$('.c-offcanvas').classList.toggle('c-open')">${icon("M3 6h18M3 12h18M3 18h18")}</button><a href="/">${words.brand}</a><span>${shop.cartLink(view)}</span></header>
<nav class="c-offcanvas">${each(links, ([href, label]) => `<a href="${href}">${label}</a>`)}</nav><article>${content}</article><footer style="padding:40px">${newsletterForm(view)}</footer>`;
};
