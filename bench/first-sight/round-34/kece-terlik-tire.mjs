import { APP, catalog, each, redirect, see, storefront } from "../kit/index.ts";

/** Size boxes made of links, SweetAlert messages, and a sign-in page with a guest link. */
export default {
  expected: "works",
  products: catalog(
    { "kece-terlik": ["Keçe Ev Terliği", 690], "kece-patik": ["Keçe Patik", 540] },
    { options: { numara: ["37", "38", "39", "40"] }, soldOut: ["37"] },
  ),
  solution: [
    "article a",
    ".size_box:has-text('39')",
    ".Addtobasket",
    ".swal2-confirm",
    "main a.btn",
    "text=Üye olmadan devam et",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Tire Keçe Evi",
    locale: "tr",
    currency: "TRY",
    paths: { cart: "/sepetim", checkout: "/siparis/adres" },
    head: APP,
    css: ".size_box{display:inline-block;border:1px solid #aaa;padding:8px 14px;margin:4px;cursor:pointer}.nostok{opacity:.4;text-decoration:line-through}.selected{background:#000;color:#fff}.Addtobasket{background:#f60;color:#fff;padding:12px 40px}",
    buy: (p) =>
      `<p>Numara: ${each(p.options.numara, (v) => `<span class="size_box${p.soldOut.includes(v) ? " nostok" : ""}">${v}</span>`)}</p><a class="Addtobasket" href="javascript:void(0)" data-id="${p.id}">SEPETE EKLE</a>`,
    added: (s) => s.shop.cart,
    cart: (s) => `${s.lines()}<a class="btn" href="/UyeGiris?ReturnUrl=siparis">Alışverişi Tamamla</a>`,
    routes: (s) => ({
      "GET /UyeGiris": () =>
        s.view(
          "Üye Girişi",
          `<h1>Üye Girişi</h1><form method="post"><p><input name="eposta" placeholder="E-posta"></p><p><input type="password" name="sifre" placeholder="Şifre"></p><button>Giriş Yap</button></form><p><a href="/siparis/adres">Üye olmadan devam et</a></p>`,
        ),
      "POST /UyeGiris": () => s.shop.sent("sign-in", redirect("/UyeGiris")),
    }),
  }),
};
