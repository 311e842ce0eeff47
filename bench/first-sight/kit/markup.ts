import type { Product } from "./definition";

/** Loads the bundle of the store's client file. */
export const APP = `<link rel="stylesheet" href="/assets/app.css"><script defer src="/assets/app.js"></script>`;

const PLAIN =
  "body{margin:0;font:16px/1.5 sans-serif}header,main,footer{padding:16px 40px}header{display:flex;gap:24px;align-items:center}button,input,select{font:inherit;padding:8px 12px}td,th{padding:8px}.grid{display:flex;flex-wrap:wrap;gap:32px}.grid img{display:block}";

interface Page {
  title: string;
  lang?: string;
  head?: string;
  body?: string;
  /** Given, even empty, it follows a plain base style; left out, the page has only what `head` loads. */
  css?: string;
}

export function page({ title, lang = "en", head = "", body = `<div id="app"></div>`, css }: Page): string {
  const direction = ["ar", "he", "fa"].includes(new Intl.Locale(lang).language) ? ` dir="rtl"` : "";
  const style = css === undefined ? "" : `<style>${PLAIN}${css}</style>`;
  return `<!doctype html><html lang="${lang}"${direction}><head><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1"><title>${title}</title>${style}${head}</head><body>${body}</body></html>`;
}

export function each<Item>(items: Item[], draw: (item: Item, index: number) => string): string {
  return items.map(draw).join("");
}

/** Links a style sheet of an installed package. */
export function stylesheet(path: string): string {
  return `<link rel="stylesheet" href="/vendor/${path}">`;
}

/** Loads a script of an installed package as it is. */
export function script(path: string): string {
  return `<script src="/vendor/${path}"></script>`;
}

export function money(locale: string, currency: string): (amount: number) => string {
  return new Intl.NumberFormat(locale, { style: "currency", currency }).format;
}

export function picture({ name }: Product, size = 220): string {
  return `<img src="/assets/photo.svg" alt="${name}" width="${size}" height="${size}">`;
}

export function optionTags(values: string[], soldOut: string[] = []): string {
  return each(
    values,
    (value) => `<option value="${value}"${soldOut.includes(value) ? " disabled" : ""}>${value}</option>`,
  );
}

export function productLd({ name, price, soldOut }: Product, priceCurrency: string): string {
  const availability = `https://schema.org/${soldOut === true ? "OutOfStock" : "InStock"}`;
  const offers = { "@type": "Offer", price, priceCurrency, availability };
  return `<script type="application/ld+json">${JSON.stringify({ "@context": "https://schema.org", "@type": "Product", name, offers })}</script>`;
}

const FIELD_STYLES = {
  wrapped: (name: string, label: string) => `<p><label>${label} <input name="${name}" required></label></p>`,
  labelled: (name: string, label: string) =>
    `<div><label for="f-${name}">${label}</label><br><input class="form-control input uk-input" id="f-${name}" name="${name}" required></div>`,
  placeholder: (name: string, label: string) => `<p><input name="${name}" placeholder="${label}"></p>`,
  table: (name: string, label: string) => `<tr><td>${label}</td><td><input name="${name}"></td></tr>`,
};

/** Text fields from `{ name: label }`. The "table" style gives rows without their table. */
export function inputs(style: keyof typeof FIELD_STYLES, labels: Record<string, string>): string {
  return each(Object.entries(labels), ([name, label]) => FIELD_STYLES[style](name, label));
}
