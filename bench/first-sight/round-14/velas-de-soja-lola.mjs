// A Wix-like site whose side cart is an iframe.
import { catalog, page, picture, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "[data-hook=product-item-container]",
    "[data-hook=add-to-cart]",
    (tab) => tab.frameLocator("#cart-widget").locator("a").click(),
    "[data-hook=checkout-button]",
    see("[name=postcode]"),
  ],
  products: catalog({
    "vela-higo": ["Vela de higo", 16],
    "vela-azahar": ["Vela de azahar", 16],
    "vela-cedro": ["Vela de cedro", 18],
  }),
  routes: storefront({
    name: "Lola Velas",
    locale: "es-ES",
    currency: "EUR",
    paths: {
      list: "/tienda",
      product: "/product-page/:id",
      add: "/_api/ecommerce-storefront-web/api",
      cart: "/cart-page",
    },
    words: { cart: "Mi carrito" },
    css: "#cart-widget{position:fixed;top:0;right:0;width:350px;height:100%;border:0;background:#fff;box-shadow:0 0 0 100vw #0006}",
    cartLink: (s) =>
      `<a data-hook="cart-icon-button" role="button" href="/cart-page" aria-label="Carrito con ${s.shop.count} ítems"><svg width="26" height="26"><rect y="6" width="26" height="20" fill="none" stroke="#000"/><text x="9" y="22">${s.shop.count}</text></svg></a>`,
    card: (p, s) =>
      `<div data-hook="product-item-root" class="ETPbIy"><a data-hook="product-item-container" class="AJctir" href="${s.link(p)}">${picture(p)}<p data-hook="product-item-name">${p.name}</p><span class="sr-only">Precio</span><span>${s.price(p.price)}</span></a></div>`,
    buy: (
      p,
    ) => `<label>Cantidad <input data-hook="number-input-spinner-input" type="number" value="1" min="1"></label><p><button data-hook="add-to-cart" class="sXk2Lq" type="button"><span>Agregar al carrito</span></button></p><script>document.querySelector('[data-hook=add-to-cart]').onclick = async () => {
  await fetch('/_api/ecommerce-storefront-web/api', { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify({ operationName: 'addToCart', query: 'mutation addToCart($params: AddToCartInput!) { cart { addToCart(params: $params) { cartId } } }', variables: { params: { productId: '${p.id}', quantity: +document.querySelector('[type=number]').value } } }) });
  document.body.insertAdjacentHTML('beforeend', '<iframe id="cart-widget" title="Carrito" src="/storefront/cartwidgetPopup"></iframe>'); };</script>`,
    cart: (s) =>
      `${s.lines()}<button data-hook="checkout-button" onclick="setTimeout(() => location.assign('/checkout?origin=shopping+cart'), 600)">Finalizar compra</button><p>🔒 Pago seguro</p>`,
    routes: (s) => ({
      [`POST ${s.paths.add}`]: ({ data: { variables } }) => ({
        data: { added: s.shop.add(variables.params.productId, {}, variables.params.quantity) },
      }),
      "GET /storefront/cartwidgetPopup": () =>
        page({
          title: "Carrito",
          lang: "es",
          css: "",
          body: `<header><button aria-label="Cerrar" onclick="frameElement.remove()">›</button><h2>Carrito</h2></header>${s.lines()}<a href="/cart-page" target="_top">Ver carrito</a>`,
        }),
    }),
  }),
};
