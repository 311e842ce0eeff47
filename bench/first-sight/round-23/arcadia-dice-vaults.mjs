// A static site whose controls and cart drawer are Shoelace elements.
import { APP, catalog, each, page, picture, see, status } from "../kit/index.ts";

const layout = (content) =>
  page({
    title: "Arcadia Woodcraft",
    css: "sl-select{width:260px;margin-bottom:20px}",
    head: APP,
    body: `<header><a href="/">Arcadia Woodcraft</a><sl-button id="open-cart" pill>Cart</sl-button></header><main class="grid">${content}</main><sl-drawer label="Cart summary"><div id="contents"></div></sl-drawer>`,
  });

export default {
  expected: "works",
  solution: ["main a", "sl-select", "sl-option[value=Walnut]", "#add", "#pay", see("sl-input[name=email]")],
  products: catalog(
    { "hex-vault": ["Hex Dice Vault", 45], "rolling-tray": ["Rolling Tray", 60] },
    { options: { wood: ["Walnut", "Padauk"] } },
  ),
  routes: (shop) => ({
    "GET /": () =>
      layout(
        each(
          shop.products,
          (p) => `<a href="/goods/${p.id}/"><sl-card>${picture(p)}<h2>${p.name}</h2>$${p.price}</sl-card></a>`,
        ),
      ),
    "GET /goods/:id/": ({ product: p }) =>
      layout(
        `${picture(p, 420)}<form data-item="${p.id}"><h1>${p.name}</h1><p>$${p.price}.00</p><sl-select name="wood" label="Wood" placeholder="Pick one" required>${each(p.options.wood, (w) => `<sl-option value="${w}">${w}</sl-option>`)}</sl-select><sl-button id="add" type="submit" variant="primary">Add to cart</sl-button></form>`,
      ),
    "GET /.netlify/functions/cart": () => shop.cart,
    "POST /.netlify/functions/cart": ({ data }) => (shop.add(data.sku, data) ? shop.cart : status(400, {})),
    "GET /.netlify/functions/session": () => shop.checkout(shop.cart),
    "POST /.netlify/functions/charge": () => shop.order({ paid: true }),
  }),
};
