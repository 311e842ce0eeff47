import { catalog, each, inputs, page, picture, redirect, see } from "../kit/index.ts";

const screen = (title, content) =>
  page({
    title: `Graham's Mangle Spares - ${title}`,
    body: `<form name="aspnetForm" method="post"><input type="hidden" name="__VIEWSTATE" value="dDw0MjE7Oz4="><input type="hidden" name="__EVENTTARGET"><script>function __doPostBack(t){aspnetForm.__EVENTTARGET.value=t;aspnetForm.submit()}</script><table width="860" align="center" cellpadding="10" bgcolor="#fffbe8"><tr><td colspan="2" bgcolor="#264"><font size="6" color="white">Graham's Mangle Spares</font></td></tr><tr valign="top"><td width="150"><a href="/">Welcome</a><br><a href="/PriceList.aspx">Price List</a><br><a href="/Basket.aspx">View Basket</a></td><td><h2>${title}</h2>${content}</td></tr></table></form>`,
  });

export default {
  expected: "works",
  products: catalog({
    R14: ["Rubber roller 14 inch", 38],
    R16: ["Rubber roller 16 inch", 42.5],
    S2: ["Tension springs (pair)", 11],
  }),
  solution: [
    "text=Price List",
    "text=Rubber roller 14 inch",
    "#ctl00_lnkBuy",
    "[value='Go to Checkout >>']",
    see("[name=txtSurname]"),
  ],
  routes: (shop) => ({
    "GET /": () =>
      screen(
        "Welcome",
        "<p>Parts for most domestic wringers made since 1920. Please see the price list, or ring after six.</p>",
      ),
    "GET /PriceList.aspx": () =>
      screen(
        "Price List",
        `<table border="1" cellpadding="6">${each(shop.products, (part) => `<tr><td>${part.id}</td><td><a href="/Item.aspx?code=${part.id}">${part.name}</a></td><td>£${part.price.toFixed(2)}</td></tr>`)}</table>`,
      ),
    "GET /Item.aspx": ({ data }) => {
      const part = shop.product(data.code);
      return part
        ? screen(
            part.name,
            `${picture(part)}<p><b>£${part.price.toFixed(2)}</b> plus P&amp;P</p>Qty <input name="txtQty" value="1" size="2"> <a id="ctl00_lnkBuy" href="javascript:__doPostBack('ctl00$lnkBuy')">Put in basket</a>`,
          )
        : redirect("/PriceList.aspx");
    },
    "POST /Item.aspx": ({ data }) => {
      shop.add(data.code, {}, data.txtQty);
      return redirect("/Basket.aspx");
    },
    "GET /Basket.aspx": () =>
      screen(
        "Your Basket",
        shop.count
          ? `<table border="1">${each(shop.lines, (line) => `<tr><td>${line.name}</td><td>${line.quantity}</td><td>£${line.price.toFixed(2)}</td></tr>`)}</table><p><input type="submit" name="btnEmpty" value="Empty Basket"> <input type="submit" name="btnNext" value="Go to Checkout >>"></p>`
          : "There is nothing in your basket.",
      ),
    "POST /Basket.aspx": ({ data }) => {
      if (data.btnEmpty) shop.lines.length = 0;
      return redirect(data.btnNext ? "/Details.aspx" : "/Basket.aspx");
    },
    "GET /Details.aspx": () =>
      shop.count
        ? shop.checkout(
            screen(
              "Your Details",
              `<table>${inputs("table", { txtSurname: "Surname", txtAddr1: "Address", txtPostcode: "Post code", txtTel: "Telephone" })}</table><input type="submit" value="Send Order">`,
            ),
          )
        : redirect("/Basket.aspx"),
    "POST /Details.aspx": () => shop.order(screen("Thank you", "Your order has been sent.")),
  }),
};
