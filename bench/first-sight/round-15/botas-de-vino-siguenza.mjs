// No payment method is configured, so the checkout sends everyone back to the basket.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "checkout",
  solution: [".oe_product a", "#add_to_cart", "a[name=website_sale_main_button]", see("text=ningún método de pago")],
  products: catalog({ "bota-clasica-14": ["Bota clásica 1 L", 36], "bota-latex-15": ["Bota de látex 1,5 L", 41] }),
  routes: storefront({
    name: "Botería Sigüenza",
    locale: "es-ES",
    currency: "EUR",
    paths: { product: "/shop/:id", add: "/shop/cart/update", cart: "/shop/cart", checkout: "/shop/checkout" },
    card: (p, s) =>
      `<div class="oe_product"><a class="oe_product_image_link" href="${s.link(p)}">${picture(p)}<h6>${p.name}</h6></a><span class="oe_currency_value">${s.price(p.price)}</span></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<a id="add_to_cart" role="button" href="#" onclick="this.closest('form').submit();return false">Añadir a la cesta</a>`,
      ),
    cart: (s) =>
      `<div id="cart_products">${s.lines()}</div><a name="website_sale_main_button" role="button" href="/shop/checkout?express=1">Finalizar compra</a>`,
    routes: (s) => ({
      "GET /shop/checkout": () => redirect("/shop/cart?error=payment"),
      "GET /shop/cart": ({ data }) =>
        s.cartPage(
          data.error
            ? `<p class="alert-danger" role="alert">Error: no hay ningún método de pago disponible. No es posible tramitar el pedido.</p>`
            : "",
        ),
    }),
  }),
};
