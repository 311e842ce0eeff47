// A school's account is remembered, and the basket's Continue button raises the order.
import { catalog, picture, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "orders",
  solution: [".sku a", "#buy button", "#ctl00_btnContinue", see("text=Requisition raised")],
  products: catalog({ "GL-200": ["Glue sticks, class pack", 31], "EX-A4": ["A4 exercise books, 50", 27] }),
  routes: storefront({
    name: "Brightwell Education",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/Catalogue.aspx", product: "/Item/:id", cart: "/Basket.aspx" },
    cartLink: (s) => `<span>St Aidan’s Primary</span><a href="/Basket.aspx">Basket: ${s.shop.count}</a>`,
    card: (p, s) =>
      `<div class="sku">${picture(p, 140)}<small>${p.id}</small> <a href="${s.link(p)}">${p.name}</a><p>${s.price(p.price)} ex VAT</p></div>`,
    buy: (p, s) => s.addForm(p, "<button>Add to basket</button>"),
    cart: (s) =>
      `<form method="post" id="aspnetForm"><input type="hidden" name="__VIEWSTATE" value="dDwtMTA4">${s.lines()}<p>Cost centre: Curriculum</p><input type="submit" id="ctl00_btnContinue" name="ctl00$btnContinue" value="Continue"></form>`,
    routes: (s) => ({
      "POST /Basket.aspx": () => s.order("Requisition raised"),
      "GET /checkout": () => redirect("/Basket.aspx"),
    }),
  }),
};
