import { APP, catalog, optionTags, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { regentent: ["Regentent voor bakfiets", 189], afdekzeil: ["Afdekzeil", 69], kussenset: ["Kussenset", 45] },
    { options: { model: ["Kort", "Lang", "Driewieler"] } },
  ),
  solution: [
    "article a",
    ".choices",
    ".choices__item--choice:has-text('Lang')",
    "#buy button",
    "#cart-drawer a:has-text('Afrekenen')",
    see("#f-street"),
  ],
  routes: storefront({
    name: "De Huivenmaker",
    locale: "nl-NL",
    currency: "EUR",
    head: APP,
    structured: true,
    css: "[x-cloak]{display:none!important}.backdrop{position:fixed;inset:0;background:#0006;z-index:8}#cart-drawer{position:fixed;inset:0 0 0 auto;width:380px;background:#fff;padding:24px;z-index:9}",
    cartLink: (site) =>
      `<button id="menu-cart-icon" x-data @click="$dispatch('toggle-cart')" aria-label="Minicart openen, ${site.shop.count} artikelen"><svg width="22" height="22" viewBox="0 0 22 22"><path d="M2 4h18l-3 12H6z" fill="none" stroke="#000"/></svg></button>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `<label for="model">Model bak</label><select id="model" name="model"><option value="">Kies een optie…</option>${optionTags(product.options.model)}</select><button>In winkelwagen</button>`,
      ),
    added: (site) => redirect(`/products/${site.shop.lines.at(-1).id}#toegevoegd`),
    end: (site) =>
      `<section x-data="{ open: false }" x-init="setTimeout(() => open = location.hash === '#toegevoegd', 500)" @toggle-cart.window="open = true" @keydown.escape.window="open = false" x-cloak><div class="backdrop" x-show="open" @click="open = false"></div><div id="cart-drawer" role="dialog" aria-label="Mijn winkelwagen" x-show="open" x-transition><button @click="open = false" aria-label="Sluiten">×</button><h2>Mijn winkelwagen</h2>${site.shop.count ? `${site.lines()}<a href="/cart">Bekijk en wijzig</a> <a href="/checkout">Afrekenen</a>` : site.words.empty}</div></section>`,
  }),
};
