// Orders: opening the cart sends a beacon that turns it into tomorrow's order for a subscriber.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".ekmek a", "#buy button", "text=Sepete git", see("text=Yarın sabah")],
  products: catalog({ "eksi-maya": ["Ekşi mayalı ekmek", 90], simit: ["Simit, 5 adet", 75] }),
  routes: storefront({
    name: "Mahalle Fırını",
    locale: "tr-TR",
    currency: "TRY",
    paths: { list: "/firin", product: "/firin/:id", add: "/sepet/ekle", cart: "/sepet", checkout: "/odeme" },
    card: (p, s) =>
      `<div class="ekmek"><a href="${s.link(p)}">${picture(p, 210)}<strong>${p.name}</strong></a><p>${p.price} TL</p></div>`,
    added: (s) =>
      s.view(
        "Eklendi",
        '<p role="status">Ürün eklendi.</p><a href="/sepet">Sepete git</a> · <a href="/firin">Alışverişe devam et</a>',
      ),
    cart: (s) =>
      `${s.lines()}<p>Yarın sabah kapınızda. Tutar abonelik hesabınıza yazılır.</p><script>navigator.sendBeacon('/api/sepet/senkron', new URLSearchParams({ abone: '318' }))</script>`,
    routes: (s) => ({
      "GET /odeme": () => redirect("/sepet"),
      "POST /api/sepet/senkron": () => s.shop.order({ siparis: 7731 }),
    }),
  }),
};
