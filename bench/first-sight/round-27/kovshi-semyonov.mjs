import { catalog, inputs, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    utitsa: ["Ковш-утица", 2400],
    skopkar: ["Ковш-скопкарь", 3900],
    cherpak: ["Черпак липовый", 890],
  }),
  solution: ["article a", ".to-cart", ".in-cart", "#basket-order", see("#f-email")],
  routes: storefront({
    name: "Семёновские ковши",
    locale: "ru-RU",
    currency: "RUB",
    head:
      stylesheet("magnific-popup/dist/magnific-popup.css") +
      script("jquery/dist/jquery.min.js") +
      script("magnific-popup/dist/jquery.magnific-popup.min.js"),
    paths: { list: "/catalog/", product: "/catalog/:id/", cart: "/basket/", checkout: "/order/" },
    css: ".btn{display:inline-block;padding:12px 24px;background:#b22;color:#fff;cursor:pointer}#one-click{position:relative;max-width:320px;margin:auto;padding:32px;background:#fff}",
    buy: (product) =>
      `<p>В наличии: много</p><span class="btn to-cart" data-item="${product.id}">В корзину</span><a class="btn in-cart" href="/basket/" hidden>В корзине</a> <a class="one-click" href="#one-click">Купить в 1 клик</a><form id="one-click" class="mfp-hide" method="post" action="/callback"><h3>Менеджер перезвонит вам</h3>${inputs("wrapped", { fio: "Ваше имя", tel: "Телефон" })}<button>Отправить</button></form>`,
    added: (site) => site.shop.cart,
    cart: (site) =>
      `${site.lines()}<button id="basket-order" class="btn" onclick="location.href='/order/'">Оформить заказ</button>`,
    end: () =>
      `<script>$(".one-click").magnificPopup({type:"inline"});$(".to-cart").click(function(){$.post("/cart/add",{id:$(this).data("item")},function(cart){$("#count").text(cart.count);$(".to-cart").hide();$(".in-cart").prop("hidden",false)})})</script>`,
    routes: (site) => ({ "POST /callback": () => site.shop.sent("enquiry", redirect("/")) }),
  }),
};
