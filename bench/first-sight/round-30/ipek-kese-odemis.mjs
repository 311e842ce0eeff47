import { APP, catalog, redirect, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    "ipek-kese": ["Ham İpek Kese", 240],
    "yuz-kesesi": ["Yüz Kesesi", 130],
    "sirt-kesesi": ["Saplı Sırt Kesesi", 310],
  }),
  solution: [
    "article a",
    "#button-cart",
    ".toastify a",
    "main .btn-primary",
    "input[value=guest]",
    "#button-account",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Ödemiş İpekçisi",
    locale: "tr-TR",
    currency: "TRY",
    paths: { product: "/urun/:id", cart: "/sepet", checkout: "/kasa" },
    head: stylesheet("toastify-js/src/toastify.css") + APP,
    css: ".panel{border:1px solid #ddd;padding:12px;margin:6px 0}",
    buy: (p) =>
      `<div id="product"><label>Adet <input id="input-quantity" value="1" size="2"></label> <button type="button" id="button-cart" data-product="${p.id}">Sepete Ekle</button></div>`,
    added: (s) => s.shop.cart,
    routes: (s) => ({
      "GET /kasa": () =>
        s.shop.count
          ? s.view(
              "Kasa",
              `<h1>Kasaya Git</h1><div class="panel"><h4>Adım 1: Ödeme Seçenekleri</h4><div id="step-1"><p><label><input type="radio" name="account" value="register" checked> Hesap Oluştur</label></p><p><label><input type="radio" name="account" value="guest"> Üye olmadan devam et</label></p><input type="button" id="button-account" value="Devam"></div></div><div class="panel"><h4>Adım 2: Fatura Bilgileri</h4><div id="step-2"></div></div><div class="panel"><h4>Adım 3: Sipariş Onayı</h4></div>`,
            )
          : redirect("/sepet"),
      "GET /kasa/guest": () => s.shop.checkout(`<form method="post">${s.fields()}<button>Devam</button></form>`),
      "GET /kasa/register": () =>
        s.shop.checkout(
          `<form method="post">${s.fields()}<label>Parola <input type="password" name="password"></label><button>Devam</button></form>`,
        ),
    }),
  }),
};
