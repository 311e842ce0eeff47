// Alpine in Spanish: choices shown only by a border, sizes that depend on the colour, and a drawer with no cart page.
import { APP, catalog, see, status, storefront } from "../kit/index.ts";

const options = { color: ["Crudo", "Marino"], talla: ["37", "38", "39", "40"] };
export default {
  expected: "works",
  solution: [
    "article a",
    "[title=Marino]",
    ".size:text-is('39')",
    "text=Añadir a la cesta",
    "text=Tramitar pedido",
    see("text=Datos de envío"),
  ],
  products: catalog({ "cuna-cadaques": ["Cuña Cadaqués", 59.95], "plana-cervera": ["Plana Cervera", 32] }, { options }),
  routes: storefront({
    name: "La Alpargatería",
    locale: "es-ES",
    currency: "EUR",
    head: APP,
    structured: true,
    css: "[x-cloak]{display:none!important}.swatch,.size{display:inline-block;width:42px;height:42px;line-height:42px;text-align:center;margin:4px;border:2px solid #ddd;cursor:pointer;vertical-align:top}.border-black{border-color:#000}.opacity-30{opacity:.3;pointer-events:none}.drawer{position:fixed;inset:0 0 0 auto;width:360px;padding:24px;background:#fff;box-shadow:0 0 0 100vmax #0006}",
    paths: { list: "/mujer.html", product: "/calzado/:id.html", add: "/api/cesta", checkout: "/pedido" },
    cartLink: () =>
      `<button x-data @click="$store.cesta.open = true" aria-label="Abrir la cesta">👜 <span x-text="$store.cesta.count"></span></button>`,
    buy: (p) =>
      `<div x-data="{ color: '', talla: '', error: '' }"><p>Color: <span x-text="color"></span></p><template x-for="[c, tono] in [['Crudo', '#eadfc8'], ['Marino', '#234']]"><div class="swatch" :title="c" :style="{ background: tono }" :class="{ 'border-black': color === c }" @click="color = c; talla = ''"></div></template><p>Talla <a href="/info/delivery">Guía de tallas</a></p><template x-for="t in ['37', '38', '39', '40']"><div class="size" x-text="t" :class="{ 'border-black': talla === t, 'opacity-30': color === 'Crudo' && t === '37' }" @click="talla = t"></div></template><p x-text="error" style="color:#b00"></p><button @click="error = color && talla ? '' : 'Selecciona color y talla'; error || $store.cesta.add({ id: '${p.id}', color, talla })">Añadir a la cesta</button></div>`,
    added: (s) => s.shop.cart,
    end: () =>
      `<aside class="drawer" x-data x-cloak x-show="$store.cesta.open" x-transition @keydown.escape.window="$store.cesta.open = false"><button @click="$store.cesta.open = false" aria-label="Cerrar">×</button><h2>Mi cesta</h2><template x-for="l in $store.cesta.lines"><p><b x-text="l.name"></b><br><span x-text="l.variant + ' · Cantidad: ' + l.quantity"></span><br><span x-text="l.price.toFixed(2).replace('.', ',') + ' €'"></span></p></template><p x-show="!$store.cesta.count">Tu cesta está vacía</p><a x-show="$store.cesta.count" href="/pedido">Tramitar pedido</a></aside>`,
    routes: (s) => ({
      "GET /api/cesta": () => s.shop.cart,
      "GET /cart": () => status(404, s.view("404", "<h1>Página no encontrada</h1>")),
    }),
  }),
};
