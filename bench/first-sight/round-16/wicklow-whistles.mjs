// The add says that it worked, but the session store is full and the basket stays empty.
import { catalog, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".tile a", "#buy button", see(".toastify"), "#basket", see("text=Your basket is empty")],
  products: catalog({ "high-d": ["High D Whistle", 32], "low-d": ["Low D Whistle", 110] }),
  routes: storefront({
    name: "Wicklow Whistles",
    locale: "en-IE",
    currency: "EUR",
    words: { cart: "Basket", empty: "Your basket is empty" },
    paths: { list: "/whistles", product: "/whistles/:id", add: "/basket/add", cart: "/basket" },
    head: stylesheet("toastify-js/src/toastify.css") + script("toastify-js/src/toastify.js"),
    cartLink: (s) => `<a id="basket" href="/basket">Basket [${s.shop.count}]</a>`,
    card: (p, s) =>
      `<section class="tile"><a href="${s.link(p)}">${picture(p)}<b>${p.name}</b></a> ${s.price(p.price)}</section>`,
    buy: (p, s) =>
      s.addForm(
        p,
        "<button>Add to basket</button>",
        `onsubmit="fetch(this.action,{method:'POST',body:new FormData(this)}).then(()=>Toastify({text:'Added to your basket',gravity:'bottom'}).showToast());return false"`,
      ),
    routes: (s) => ({ "POST /basket/add": ({ data }) => s.shop.dropAdd(data.id, { ok: true }) }),
  }),
};
