// An old WebForms site: table layout, one form around each page, and postback links.
import { catalog, each, inputs, page, picture, redirect, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["text=More info", "#ctl00_Main_btnAdd", "#ctl00_Main_lnkCheckout", see("[name=txtZip]")],
  products: catalog({ 17: ["Three Tray Worm Bin", 69], 23: ["Coir Bedding Brick", 6] }),
  routes: (shop) => {
    const master = (title, cell) =>
      page({
        title: `Ollie's Worm Farm :: ${title}`,
        body: `<form id="aspnetForm" method="post"><input type="hidden" name="__VIEWSTATE" value="/wEPDwUKMTY1"><input type="hidden" name="__EVENTTARGET"><script>function __doPostBack(t){var f=document.forms[0];f.__EVENTTARGET.value=t;f.submit()}</script><table width="820" align="center" cellpadding="10"><tr bgcolor="#cde3a5"><td colspan="2"><font size="6">Ollie's Worm Farm</font></td></tr><tr valign="top"><td width="140" bgcolor="#eeeecc"><a href="/">Home</a><br><a href="/ShoppingCart.aspx">View Cart</a></td><td><font size="5"><b>${title}</b></font><br>${cell}</td></tr></table></form>`,
      });
    const chosen = (data) => shop.product(data.ProductID);
    return {
      "GET /": () =>
        master(
          "Our Products",
          `<table>${each(shop.products, (p) => `<tr><td>${picture(p, 90)}</td><td><b>${p.name}</b><br>Our Price: $${p.price}.00<br><a href="/ProductDetails.aspx?ProductID=${p.id}">More info</a></td></tr>`)}</table>`,
        ),
      "GET /ProductDetails.aspx": ({ data }) =>
        chosen(data)
          ? master(
              chosen(data).name,
              `${picture(chosen(data))}<br>Our Price: $${chosen(data).price}.00<br>Qty: <input name="ctl00$Main$txtQty" size="2" value="1"> <input type="submit" id="ctl00_Main_btnAdd" name="ctl00$Main$btnAdd" value="Put in Cart">`,
            )
          : redirect("/"),
      "POST /ProductDetails.aspx": ({ data }) => {
        shop.add(data.ProductID, {}, data.ctl00$Main$txtQty);
        return redirect("/ShoppingCart.aspx");
      },
      "GET /ShoppingCart.aspx": () =>
        master(
          "Shopping Cart",
          shop.count
            ? `<table border="1"><tr><th>Item</th><th>Qty</th><th>Price</th></tr>${each(shop.lines, (l) => `<tr><td>${l.name}</td><td>${l.quantity}</td><td>$${l.price}.00</td></tr>`)}</table><p><a href="javascript:__doPostBack('lnkMore')">&lt;&lt; Keep Shopping</a> | <a id="ctl00_Main_lnkCheckout" href="javascript:__doPostBack('lnkCheckout')">Check Out &gt;&gt;</a></p>`
            : "There are no items in your cart.",
        ),
      "POST /ShoppingCart.aspx": ({ data }) =>
        redirect(data.__EVENTTARGET === "lnkCheckout" ? "/CustomerInfo.aspx" : "/"),
      "GET /CustomerInfo.aspx": () =>
        shop.count
          ? shop.checkout(
              master(
                "Ship To",
                `<table>${inputs("table", { txtName: "Name:", txtAddr: "Address:", txtZip: "Zip:", txtEmail: "E-Mail:" })}</table><input type="submit" value="Submit Order">`,
              ),
            )
          : redirect("/"),
      "POST /CustomerInfo.aspx": () => shop.order(master("Thank You", "")),
    };
  },
};
