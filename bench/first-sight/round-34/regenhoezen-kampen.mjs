import { APP, catalog, each, redirect, see, storefront } from "../kit/index.ts";

/** An Alpine cart drawer that opens after the page reloads, behind a Klaro notice. */
export default {
  expected: "works",
  products: catalog(
    { kratthoes: ["Regenhoes voor fietskrat", 17.95], zitjeshoes: ["Regenhoes voor kinderzitje", 21.5] },
    { options: { kleur: ["Okergeel", "Marine", "Zwart"] } },
  ),
  solution: [".cn-decline", "article a", "[title=Marine]", "#buy button", "#cart-drawer a.primary", see("#f-email")],
  routes: storefront({
    name: "Droogzit Kampen",
    locale: "nl",
    currency: "EUR",
    structured: true,
    head: APP,
    css: "[x-cloak]{display:none}.backdrop{position:fixed;inset:0;background:#0005}#cart-drawer{position:fixed;inset:0 0 0 auto;width:min(380px,80vw);background:#fff;padding:24px}.dot{display:inline-block;width:36px;height:36px;border-radius:50%;margin:6px}.dot:has(:checked){outline:3px solid #39f}",
    cartLink: (s) =>
      `<button x-data @click="$dispatch('toggle-cart')" aria-label="Minicart openen, ${s.shop.count} artikelen">🛒 ${s.shop.count}</button>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<div x-data="{kleur:''}"><p>Kleur: <b x-text="kleur"></b></p>${each(p.options.kleur, (v, i) => `<label class="dot" title="${v}" style="background:${["#d9a21b", "#123", "#000"][i]}"><input class="sr-only" type="radio" name="kleur" value="${v}" x-model="kleur" aria-label="${v}" required></label>`)}</div><button>In winkelwagen</button>`,
      ),
    added: (s) => redirect(`/products/${s.shop.lines.at(-1).id}?toegevoegd=1`),
    end: (s) =>
      `<section x-data="{open:location.search.includes('toegevoegd')}" @toggle-cart.window="open=true" @keydown.escape.window="open=false" x-show="open" x-cloak><div class="backdrop" @click="open=false"></div><div id="cart-drawer" role="dialog" aria-label="Mijn winkelwagen"><button @click="open=false" aria-label="Sluiten">×</button><h2>Mijn winkelwagen</h2>${s.shop.count ? `${s.lines()}<a class="primary" href="/checkout">Afrekenen</a> of <a href="/cart">bekijk winkelwagen</a>` : s.words.empty}</div></section>`,
  }),
};
