// A tingle newsletter pop-up on the first page.
import { catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".tingle-modal__close",
    "main a:has(img)",
    "#buy button",
    ".checkout-button",
    see("input[name*=postcode]"),
  ],
  products: catalog({ pefletti: ["Pefletti", 16], saunatyyny: ["Saunatyyny", 32] }),
  routes: storefront({
    name: "Pellava-aitta",
    locale: "fi-FI",
    currency: "EUR",
    paths: { list: "/shop/", product: "/product/:id/", add: "/cart/", cart: "/cart/", checkout: "/checkout/" },
    structured: true,
    card: (p, s) =>
      `<div class="product type-product"><a class="woocommerce-LoopProduct-link" href="${s.link(p)}">${picture(p)}<h2>${p.name}</h2><bdi>${s.price(p.price)}</bdi></a></div>`,
    cart: (s) =>
      `<div class="cart_totals">${s.lines()}<a href="/checkout/" class="checkout-button button alt wc-forward">${s.words.checkout}</a></div>`,
    head: stylesheet("tingle.js/dist/tingle.min.css") + script("tingle.js/dist/tingle.min.js"),
    end: () =>
      `<script>if(!sessionStorage.seen)setTimeout(()=>{sessionStorage.seen=1;const m=new tingle.modal({closeLabel:'Sulje'});m.setContent('<h2>Saat 10 % alennuksen</h2><form method="post" action="/newsletter"><input type="email" name="email" required><button>Tilaa uutiskirje</button></form>');m.open()},900)</script>`,
  }),
};
