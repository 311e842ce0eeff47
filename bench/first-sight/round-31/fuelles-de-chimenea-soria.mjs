import { catalog, optionTags, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { "fuelle-castellano": ["Fuelle castellano", 42], "fuelle-largo": ["Fuelle de caña larga", 58] },
    { options: { acabado: ["Nogal", "Roble", "Natural"] } },
  ),
  solution: [
    "article a",
    ".choices",
    ".choices__item--choice:has-text('Roble')",
    "#buy button:has-text('Añadir')",
    "aside a:has-text('Tramitar')",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Fuelles Pinar",
    locale: "es-ES",
    currency: "EUR",
    paths: { list: "/tienda", product: "/tienda/:id", cart: "/cesta", checkout: "/pedido" },
    head:
      stylesheet("choices.js/public/assets/styles/choices.min.css") +
      script("choices.js/public/assets/scripts/choices.min.js") +
      `<script defer src="/vendor/alpinejs/dist/cdn.min.js"></script>`,
    css: "[x-cloak]{display:none!important}.lateral{position:fixed;inset:0 0 0 auto;width:min(360px,80vw);padding:24px;background:#fff;box-shadow:0 0 0 100vw #0006;z-index:30}",
    cartLink: (site) =>
      `<button x-data @click="$dispatch('abrir-cesta')" aria-label="Abrir la cesta">🧺 <span id="count">${site.shop.count}</span></button>`,
    buy: (product, site) =>
      site.addForm(
        product,
        `<label for="acabado">Acabado</label><select id="acabado" name="acabado" x-init="new Choices($el, { searchEnabled: false, shouldSort: false, itemSelectText: '' })"><option value="">Elige un acabado</option>${optionTags(product.options.acabado)}</select><p x-show="error" x-cloak role="alert">Elige un acabado para continuar.</p><button>Añadir a la cesta</button>`,
        `x-data="{ error: false }" @submit.prevent="error = !(await fetch('/cart/add', { method: 'POST', body: new FormData($el) })).ok; if (!error) $dispatch('abrir-cesta')"`,
      ),
    added: (site) => site.shop.cart,
    end: () =>
      `<aside class="lateral" x-data="{ open: false, html: '' }" x-cloak x-show="open" x-transition @abrir-cesta.window="html = await (await fetch('/cesta/lateral')).text(); open = true" @keydown.escape.window="open = false"><button @click="open = false" aria-label="Cerrar">×</button><h2>Tu cesta</h2><div x-html="html"></div></aside>`,
    routes: (site) => ({
      "GET /cesta/lateral": () =>
        site.shop.count ? `${site.lines()}<a href="/pedido">Tramitar pedido</a>` : site.words.empty,
    }),
  }),
};
