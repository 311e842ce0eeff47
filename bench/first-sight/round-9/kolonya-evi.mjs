// A Toastify toast is the only sign of the add.
import { APP, catalog, see, storefront } from "../kit/index.ts";

const submit = (s) => `<button class="add-to-cart">${s.words.add}</button>`;

export default {
  expected: "works",
  solution: [
    "main a:has(img)",
    (page) => page.waitForLoadState(),
    "#buy button",
    see(".toastify"),
    "header a[href='/sepet']",
    "main a.btn",
    see("main input[name*=postcode]"),
  ],
  products: catalog({ "limon-kolonyas": ["Limon Kolonyası", 145], "tutun-kolonyas": ["Tütün Kolonyası", 165] }),
  routes: storefront({
    name: "Kolonya Evi",
    locale: "tr-TR",
    currency: "TRY",
    paths: { cart: "/sepet", checkout: "/odeme", product: "/urun/:id" },
    added: (s) => s.shop.cart,
    buy: (p, s) =>
      s.addForm(
        p,
        `<input name="quantity" type="number" value="1" min="1">${submit(s)}<p><a href="/info/about">WhatsApp ile sipariş ver</a></p>`,
      ),
    head: APP,
  }),
};
