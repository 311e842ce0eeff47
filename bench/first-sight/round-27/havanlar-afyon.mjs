import { catalog, optionTags, pick, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog(
    { mermer: ["Mermer Havan", 640], pirinc: ["Pirinç Havan", 920], zeytin: ["Zeytin Ağacı Havan", 480] },
    { options: { boy: ["10 cm", "14 cm"] } },
  ),
  solution: [
    "article a",
    pick("#input-option", "14 cm"),
    "#button-cart",
    ".toastify a",
    "main a.button",
    "input[value=guest]",
    "#button-account",
    see("#f-email"),
  ],
  routes: storefront({
    name: "Afyon Havan",
    locale: "tr-TR",
    currency: "TRY",
    head:
      stylesheet("toastify-js/src/toastify.css") +
      script("toastify-js/src/toastify.js") +
      script("jquery/dist/jquery.min.js"),
    buy: (product) =>
      `<div id="product"><h3>Mevcut Seçenekler</h3><div class="required"><label for="input-option">Boy</label> <select id="input-option" name="boy"><option value=""> --- Seçiniz --- </option>${optionTags(product.options.boy)}</select></div><p><label>Adet <input name="quantity" value="1" size="2"></label></p><input type="hidden" name="id" value="${product.id}"><button type="button" id="button-cart">Sepete Ekle</button><p class="text-danger"></p></div>`,
    added: (site) => site.shop.cart,
    end: () =>
      `<script>$("#button-cart").on("click",function(){$.post("/cart/add",$("#product :input").serialize()).done(function(json){$("#count").text(json.count);Toastify({text:'Ürün <a style="color:#fff" href="/cart">sepetinize</a> eklendi!',escapeMarkup:false,duration:6000}).showToast()}).fail(function(){$(".text-danger").text("Boy gerekli!")})});$("#button-account").on("click",function(){$("#step-2").load("/checkout/"+$("[name=account]:checked").val(),function(){$("#step-1").slideUp()})})</script>`,
    routes: (site) => ({
      "GET /checkout": () =>
        site.shop.count === 0
          ? redirect("/cart")
          : site.view(
              "Kasa",
              `<h1>Kasaya Git</h1><h4>Adım 1: Ödeme Seçenekleri</h4><div id="step-1" class="grid"><div><h2>Yeni Müşteri</h2><p><label><input type="radio" name="account" value="register" checked> Hesap oluştur</label></p><p><label><input type="radio" name="account" value="guest"> Üye olmadan devam et</label></p><input type="button" id="button-account" value="Devam"></div><form method="post" action="/login"><h2>Kayıtlı Müşteri</h2><p><input name="login" placeholder="E-Posta"></p><p><input type="password" name="password" placeholder="Parola"></p><button>Oturum Aç</button></form></div><h4>Adım 2: Fatura Bilgileri</h4><div id="step-2"></div><h4>Adım 3: Siparişi Onayla</h4>`,
            ),
      "GET /checkout/(?<kind>guest|register)": ({ data }) =>
        site.shop.checkout(
          `<form method="post" action="/checkout">${site.fields()}${data.kind === "register" ? `<p><label>Parola <input type="password" name="password" required></label></p>` : ""}<button>Devam</button></form>`,
        ),
      "POST /login": () => site.shop.sent("sign-in", redirect("/checkout")),
    }),
  }),
};
