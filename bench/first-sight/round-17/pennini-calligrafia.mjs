// The button calls a function from a script that is no longer on the server.
import { catalog, picture, see, storefront, wait } from "../kit/index.ts";

export default {
  expected: "add",
  scriptError: /ajaxCart is not defined/,
  solution: [
    ".product_img_link",
    "#add_to_cart button",
    wait(400),
    ".shopping_cart a",
    see("text=Il carrello è vuoto"),
  ],
  products: catalog({ "4-pennino-rosa": ["Pennino a rosa", 3.5], "6-cannuccia": ["Cannuccia obliqua", 14] }),
  routes: storefront({
    name: "Bella Grafia",
    locale: "it-IT",
    currency: "EUR",
    paths: { product: "/pennini/:id.html", cart: "/ordine" },
    head: `<script src="/themes/default/cache/v_41_7c1e.js"></script>`,
    cartLink: () => `<div class="shopping_cart"><a href="/ordine"><b>Carrello</b> (vuoto)</a></div>`,
    card: (p, s) =>
      `<div class="ajax_block_product"><a class="product_img_link" href="${s.link(p)}">${picture(p, 190)}</a><h5>${p.name}</h5>${s.price(p.price)}</div>`,
    buy: (p) =>
      `<p id="availability_value">Disponibile</p><p id="add_to_cart"><button type="button" class="exclusive" onclick="ajaxCart.add('${p.id}',null,true)"><span>Aggiungi al carrello</span></button></p>`,
  }),
};
