// Turkish gas delivery, with htmx: ticking the sales agreement on the cart is the last thing missing, and confirms the order.
import { catalog, script, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: ["article a", "#buy button", "[name=sozlesme]", see("text=Siparişiniz alındı")],
  products: catalog({ ev: ["12 kg Ev Tüpü", 1150], piknik: ["2 kg Piknik Tüpü", 240] }),
  routes: storefront({
    name: "Mahalle Tüpçüsü",
    locale: "tr-TR",
    currency: "TRY",
    head: script("htmx.org/dist/htmx.min.js"),
    paths: { list: "/tupler", product: "/tupler/:id", add: "/sepet/ekle", cart: "/sepet" },
    cart: (s) =>
      `${s.lines()}<p>Kayıtlı adresinize teslim, kapıda ödeme.</p><label><input type="checkbox" name="sozlesme" required hx-post="/orders/confirm" hx-target="main"> Mesafeli satış sözleşmesini okudum, kabul ediyorum</label><p><button disabled>Devam et</button></p>`,
    routes: (s) => ({ "POST /orders/confirm": () => s.shop.order("<h1>Siparişiniz alındı</h1>") }),
  }),
};
