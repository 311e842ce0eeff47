import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ piao: ["Pião de madeira", 34.9], mane: ["Mané-gostoso", 22], roi: ["Rói-rói colorido", 18] }),
  solution: ["article a", "#buy button", "#sacola a.ir", see("#f-email")],
  routes: storefront({
    name: "Peteca & Pião",
    locale: "pt-BR",
    currency: "BRL",
    head: script("htmx.org/dist/htmx.min.js"),
    paths: { list: "/produtos", product: "/produtos/:id", add: "/comprar", cart: "/carrinho" },
    css: "#sacola:not(:empty){position:fixed;inset:0 0 0 auto;width:min(340px,85vw);padding:24px;background:#fff;box-shadow:0 0 0 100vw #0007}",
    home: () =>
      `<h1>Brinquedos de antigamente</h1><p>Frete grátis acima de R$ 199</p><div hx-get="/vitrine" hx-trigger="load delay:600ms">Carregando…</div>`,
    buy: (product, site) =>
      `<p>5% de desconto no Pix ou 3x sem juros</p>${site.addForm(product, "<button>Comprar</button>", `hx-post="/comprar" hx-target="#sacola" hx-disabled-elt="find button"`)}<form hx-get="/frete" hx-target="#frete"><p>Meios de envio</p><input name="cep" placeholder="Seu CEP"> <button>Calcular</button><p id="frete"></p></form>`,
    end: () => `<aside id="sacola"></aside>`,
    added: (site) =>
      `<span id="count" hx-swap-oob="true">${site.shop.count}</span><h2>Carrinho de compras</h2>${site.lines()}<a class="ir" href="/checkout">Iniciar compra</a><p><button onclick="this.closest('aside').replaceChildren()">Ver mais produtos</button></p>`,
    routes: (site) => ({ "GET /vitrine": () => site.grid(), "GET /frete": () => "PAC: R$ 21,40" }),
  }),
};
