// Broken: the basket's table has crashed, so the add ends in a database error.
import { catalog, picture, see, status, storefront } from "../kit/index.ts";

export default {
  expected: "add",
  solution: [".catalog-item a", "#buy button", see("text=DB query error")],
  products: catalog({ ukhvat: ["Ухват кованый", 2100], kocherga: ["Кочерга витая", 1450] }),
  routes: storefront({
    name: "Печной двор",
    locale: "ru-RU",
    currency: "RUB",
    paths: {
      list: "/catalog/",
      product: "/catalog/kovka/:id/",
      add: "/personal/cart/add.php",
      cart: "/personal/cart/",
      checkout: "/personal/order/make/",
    },
    card: (p, s) =>
      `<div class="catalog-item" id="bx_3966_${p.id}"><a href="${s.link(p)}">${picture(p)}${p.name}</a><div class="product-item-price-current">${p.price} руб.</div></div>`,
    buy: (p, s) =>
      s.addForm(
        p,
        '<input type="hidden" name="action" value="ADD2BASKET"><p>Наличие: много</p><button class="product-item-detail-buy-button">В корзину</button>',
      ),
    routes: (s) => ({
      "POST /personal/cart/add.php": ({ data }) =>
        s.shop.dropAdd(
          data.id,
          status(
            500,
            '<font color="#ff0000">DB query error.</font><br>Table b_sale_basket is marked as crashed and should be repaired',
          ),
        ),
    }),
  }),
};
