// Broken: the page cache serves a stale nonce, so every add is refused.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".tin a", ".ajax_add_to_cart", see("text=Nonce is invalid")],
  products: catalog({ "wax-polish": ["Beeswax Polish", 9], "horsehair-brush": ["Horsehair Brush", 15] }),
  routes: storefront({
    name: "Cobbler & Co",
    locale: "en-US",
    currency: "USD",
    structured: true,
    paths: { product: "/product/:id", add: "/wp-admin/admin-ajax.php" },
    card: (p, s) =>
      `<div class="tin"><a href="${s.link(p)}">${picture(p, 180)}${p.name}</a> <span class="amount">${s.price(p.price)}</span></div>`,
    buy: (p) =>
      `<button class="button ajax_add_to_cart" data-product_id="${p.id}">Add to cart</button><div class="woocommerce-error" role="alert"></div><script>document.querySelector('.ajax_add_to_cart').onclick = async (e) => { const r = await fetch('/wp-admin/admin-ajax.php', { method: 'POST', body: new URLSearchParams({ action: 'theme_add_to_cart', product_id: e.target.dataset.product_id, nonce: '5f1c09aa31' }) }); if (r.ok) location = '/cart'; else e.target.nextSibling.textContent = (await r.json()).message; };</script>`,
    routes: (s) => ({
      "POST /wp-admin/admin-ajax.php": ({ data }) =>
        s.shop.dropAdd(data.product_id, status(403, { code: "invalid_nonce", message: "Nonce is invalid." })),
    }),
  }),
};
