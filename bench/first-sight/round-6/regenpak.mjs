// Alpine swatches with the first size gone, and a Hyvä-like drawer that the header opens.
import { catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "article a",
    (page) => page.waitForLoadState(),
    ".swatch:text-is('M')",
    "#add",
    see(".message"),
    "#menu-cart-icon",
    "aside a",
    see("#f-street"),
  ],
  products: catalog(
    { poncho: ["Fietsponcho", 49.95], broek: ["Regenbroek", 39.95] },
    { options: { maat: ["S", "M", "L"] }, soldOut: ["S"] },
  ),
  routes: storefront({
    name: "Droog Fietsen",
    locale: "nl-NL",
    currency: "EUR",
    head: `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    css: "aside.drawer{position:fixed;inset:0 0 0 auto;width:360px;padding:24px;background:#fff;box-shadow:0 0 0 100vw #0006}.on{outline:2px solid}",
    cartLink: (s) =>
      `<div x-data="{open:false}"><button id="menu-cart-icon" aria-label="Minicart openen" @click="open=true">🛒 ${s.shop.count}</button><aside class="drawer" style="display:none" x-show="open" x-transition><button @click="open=false" aria-label="Sluiten">×</button>${s.shop.count ? `${s.lines()}<a href="/checkout">Afrekenen</a>` : s.words.empty}</aside></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<input type="hidden" name="maat" :value="maat"><p>Maat: ${each(p.options.maat, (v) => `<button type="button" class="swatch" :class="{on:maat=='${v}'}" @click="maat='${v}'"${v === "S" ? " disabled" : ""}>${v}</button>`)}</p><button id="add" :disabled="!maat">In winkelwagen</button>`,
        `x-data="{maat:''}"`,
      ),
    added: (s) =>
      s.productPage(s.shop.product(s.shop.lines.at(-1).id), `<p class="message">Toegevoegd aan je winkelwagen.</p>`),
  }),
};
