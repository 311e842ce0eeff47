import { APP, catalog, optionTags, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 12,
  products: catalog(
    { hexagonal: ["Pote de vidro hexagonal", 3.9], garrafinha: ["Garrafinha com rolha", 2.7] },
    { options: { tampa: ["Dourada", "Preta", "Branca"] } },
  ),
  solution: [
    "h3",
    ".ss-main",
    ".ss-option:has-text('Preta')",
    "#buy button",
    "text=Finalizar compra",
    see("[name=email][id]"),
  ],
  routes: storefront({
    name: "Vidraria Paulista Atacado",
    locale: "pt-BR",
    currency: "BRL",
    head: APP,
    paths: { list: "/potes", product: "/produtos/:id", cart: "/carrinho" },
    buy: (product, site) =>
      `<p>5% de desconto no Pix</p>${site.addForm(product, `<label for="tampa">Cor da tampa</label><select id="tampa" name="tampa"><option data-placeholder="true" value="">Selecione</option>${optionTags(product.options.tampa)}</select><p><label>Quantidade <input type="number" name="quantity" value="12" min="12" step="12"></label><br><small>Vendido em caixas de 12.</small></p><button>Comprar</button>`)}<p><label>Calcule o frete <input placeholder="Seu CEP" size="9"></label></p>`,
    cart: (site) =>
      `${site.lines()}<p><input placeholder="Cupom de desconto"></p><a href="/potes">Escolher mais produtos</a> <a href="/checkout">Finalizar compra</a>`,
    checkout: () =>
      `<h1>Para finalizar a compra, informe seu e-mail.</h1><form method="post" action="/checkout/perfil"><input id="client-email" name="email" type="email" placeholder="seu@email.com" required> <button>Continuar</button></form><p>Usamos seu e-mail para identificar seu perfil e avisar sobre o pedido.</p>`,
    routes: (site) => ({ "POST /checkout/perfil": () => site.shop.sent("details", redirect("/checkout")) }),
  }),
};
