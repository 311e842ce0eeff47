// An OpenCart-like theme with Tom Select, a toast, and an account choice in the first checkout panel.
import { catalog, inputs, optionTags, picture, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    ".product-thumb h4 a",
    ".ts-control",
    ".ts-dropdown .option:has-text('L/XL')",
    "#button-cart",
    see(".toastify"),
    "#cart-total",
    "text=Kasaya Git",
    "[value=guest]",
    "#button-account",
    see("[name=telephone]"),
  ],
  products: catalog(
    { "sal-yaka-bornoz": ["Şal Yaka Bornoz", 1450], "pike-bornoz": ["Pike Bornoz", 990] },
    { options: { "option[227]": ["S/M", "L/XL"] } },
  ),
  routes: storefront({
    name: "Denizli Bornoz",
    locale: "tr-TR",
    currency: "TRY",
    paths: {
      list: "/bornozlar",
      product: "/bornozlar/:id",
      add: "/index.php",
      cart: "/sepetim",
      checkout: "/odeme/misafir",
    },
    head:
      stylesheet("tom-select/dist/css/tom-select.css") +
      script("tom-select/dist/js/tom-select.complete.min.js") +
      stylesheet("toastify-js/src/toastify.css") +
      script("toastify-js/src/toastify.js"),
    cartLink: (s) =>
      `<a id="cart-total" href="/sepetim" title="Sepetim">${s.shop.count} ürün - ${s.price(s.shop.total)}</a>`,
    card: (p, s) =>
      `<div class="product-thumb"><div class="image">${picture(p)}</div><div class="caption"><h4><a href="${s.link(p)}">${p.name}</a></h4><p class="price">${s.price(p.price)}</p></div><button onclick="location='${s.link(p)}'">Sepete Ekle</button></div>`,
    buy: (p) =>
      `<div id="product"><h3>Mevcut Seçenekler</h3><div class="form-group required"><label for="beden">Beden</label><select id="beden" name="option[227]"><option value="">--- Seçiniz ---</option>${optionTags(p.options["option[227]"])}</select></div><p id="hata"></p><button type="button" id="button-cart">Sepete Ekle</button></div><script>const ts=new TomSelect("#beden",{controlInput:null});document.getElementById("button-cart").onclick=async()=>{const j=await(await fetch("/index.php?route=checkout/cart/add",{method:"POST",body:new URLSearchParams({product_id:"${p.id}","option[227]":ts.getValue()})})).json();hata.textContent=j.error||"";if(j.error)return;document.getElementById("cart-total").textContent=j.total;Toastify({text:"Başarılı: ürün sepetinize eklendi!",gravity:"bottom"}).showToast()}</script>`,
    cart: (s) =>
      `${s.lines()}<div class="buttons"><a href="/">Alışverişe Devam Et</a> <a href="/odeme">Kasaya Git</a></div>`,
    checkout: () =>
      `<h2>2. Adım: Fatura Bilgileri</h2><form method="post">${inputs("labelled", { firstname: "Ad Soyad", email: "E-Posta", telephone: "Telefon", address_1: "Adres" })}<button>Siparişi Onayla</button></form>`,
    routes: (s) => ({
      "POST /index.php": ({ data }) =>
        s.shop.add(data.product_id, data)
          ? { total: `${s.shop.count} ürün - ${s.price(s.shop.total)}` }
          : { error: "Beden gerekli!" },
      "GET /odeme": () =>
        s.view(
          "Ödeme",
          `<h2>1. Adım: Ödeme Seçenekleri</h2><form action="/odeme/misafir"><p><label><input type="radio" name="account" value="register" checked> Hesap Oluştur</label></p><p><label><input type="radio" name="account" value="guest"> Üye olmadan devam et</label></p><input id="button-account" type="submit" value="Devam"></form>`,
        ),
      "GET /odeme/misafir": ({ data }) =>
        data.account === "register"
          ? s.view(
              "Hesap Oluştur",
              `<h2>Hesap Oluştur</h2><form method="post" action="/kayit"><input name="email" placeholder="E-Posta"><input type="password" name="password" placeholder="Parola"><button>Kaydol</button></form><a href="/odeme/misafir">Üye olmadan devam et</a>`,
            )
          : s.checkoutPage(),
      "POST /kayit": () => s.shop.sent("sign-in", s.cartPage()),
    }),
  }),
};
