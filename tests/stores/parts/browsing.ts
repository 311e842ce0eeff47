import { inStock, leadVariant, type Product } from "../kit";
import { each } from "./each";
import type { Part, ProductPart, View } from "./types";

export function priceOf(view: View, product: Product): string {
  return view.money(leadVariant(product).price);
}

export function photo(alt: string, size = 200): string {
  return `<img src="/picture.svg" alt="${alt}" width="${size}" height="${size}">`;
}

export const linkCard: ProductPart = (view, product) =>
  `<a class="c-card" href="${view.paths.product(product)}">${photo("")}<h3>${product.name}</h3><span class="c-price">${priceOf(view, product)}</span>${inStock(product) ? "" : ` <em>${view.words.soldOut}</em>`}</a>`;

export const pictureCard: ProductPart = (view, product) =>
  `<figure class="c-tile"><a href="${view.paths.product(product)}">${photo(product.name)}</a><figcaption>${product.name}<br>${priceOf(view, product)}</figcaption></figure>`;

export const stretchedLinkCard: ProductPart = (view, product) =>
  `<div class="c-item" style="position:relative">${photo("")}<p>${product.name}</p><b>${priceOf(view, product)}</b><a href="${view.paths.product(product)}" aria-label="${product.name}" style="position:absolute;inset:0"></a></div>`;

export const newTabCard: ProductPart = (view, product) =>
  `<dl class="c-goods"><dt><a target="_blank" rel="noopener" href="${view.paths.product(product)}">${photo("")}<br>${product.name}</a></dt><dd>${priceOf(view, product)}</dd></dl>`;

export const clickableCard: ProductPart = (view, product) =>
  `<div class="c-teaser" style="cursor:pointer">${photo("")}<div>${product.name}</div><div>${priceOf(view, product)}</div></div><script>document.currentScript.previousElementSibling.addEventListener('click',()=>location.assign(atob('${btoa(encodeURI(view.paths.product(product)))}')))</script>`;

export function quickAddForm(view: View, product: Product, source: string): string {
  return `<form method="post" action="${view.paths.add}"><input type="hidden" name="variant" value="${leadVariant(product).id}"><input type="hidden" name="source" value="${source}"><button class="c-add-to-cart"${inStock(product) ? "" : " disabled"}>${view.words.add}</button></form>`;
}

export const quickAddCard: ProductPart = (view, product) =>
  `<div class="c-product">${photo("")}<h2><a href="${view.paths.product(product)}">${product.name}</a></h2><p class="c-price">${priceOf(view, product)}</p>${quickAddForm(view, product, "grid")}</div>`;

export const grid: Part = (view) =>
  `<div class="c-grid">${each(view.store.products, (product) => view.shop.card(view, product))}</div>`;

export const featuredHome: Part = (view) => `<h1>${view.words.brand}</h1><p>${view.words.description}</p>${grid(view)}`;

export const heroHome: Part = ({ words }) =>
  `<div class="c-hero" style="padding:120px 40px;background:#8a9a8b"><h1>${words.brand}</h1><p>${words.description}</p></div>`;

export const gridListing: Part = (view) => `<h1>${view.words.shop}</h1>${grid(view)}`;

export const fetchedListing: Part = ({ words }) =>
  `<h1>${words.shop}</h1><div id="c-results" aria-busy="true"></div><script>fetch('/fragments/grid').then(r=>r.text()).then(t=>{$('#c-results').append(document.createRange().createContextualFragment(t));$('#c-results').removeAttribute('aria-busy')})</script>`;

export const listingBelowTheFold: Part = ({ words }) =>
  `<h1>${words.shop}</h1><div style="height:1900px;background:linear-gradient(#8a9a8b,#fff)"></div><div id="c-results" style="min-height:40px"></div>
<script>new IntersectionObserver(async([entry],observer)=>{if(!entry.isIntersecting)return;observer.disconnect();entry.target.append(document.createRange().createContextualFragment(await(await fetch('/fragments/grid')).text()))}).observe($('#c-results'))</script>`;
