import { catalog, each, inputs, page, picture, redirect } from "../kit/index.ts";

const shell = (body) =>
  page({
    title: "Wendell's Typewriter Ribbons",
    body: `<form id="aspnetForm" method="post"><input type="hidden" name="__VIEWSTATE" value="dDwtMTA4"><input type="hidden" name="__EVENTTARGET"><center><table width="720" bgcolor="#ffffe8" cellpadding="10"><tr><td colspan="2"><font size="6">Wendell's Typewriter Ribbons</font></td></tr><tr><td width="130" valign="top"><a href="/">Home</a><br><a href="/PriceList.aspx">Price List</a><br><a href="/Basket.aspx">View Order</a></td><td>${body}</td></tr></table></center></form><script>function __doPostBack(t){aspnetForm.__EVENTTARGET.value=t;aspnetForm.submit()}</script>`,
  });

export default {
  expected: "works",
  products: catalog({
    R1: ["Universal twin spool, black", 8.95],
    R2: ["Universal twin spool, black/red", 9.95],
    R3: ["Silk ribbon, purple", 14.5],
  }),
  solution: ["text=Price List", "text=Universal twin spool", "#ctl00_Main_lnkAdd", "#ctl00_Main_btnCheckout"],
  routes: (shop) => ({
    "GET /": () =>
      shell("<p>Freshly inked ribbons since 1988. See the list at left. We ship Mondays and Thursdays.</p>"),
    "GET /PriceList.aspx": () =>
      shell(
        `<table border="1">${each(shop.products, (p) => `<tr><td>${p.id}</td><td><a href="/Item.aspx?sku=${p.id}">${p.name}</a></td><td>$${p.price.toFixed(2)}</td></tr>`)}</table>`,
      ),
    "GET /Item.aspx": ({ data }) => {
      const p = shop.product(data.sku);
      return p
        ? shell(
            `<font size="5"><b>${p.name}</b></font><br>${picture(p)}<p>Our price: $${p.price.toFixed(2)}</p>Qty <input name="ctl00$Main$txtQty" value="1" size="2"> <a id="ctl00_Main_lnkAdd" href="javascript:__doPostBack('ctl00$Main$lnkAdd')">Add to my order</a>`,
          )
        : redirect("/PriceList.aspx");
    },
    "POST /Item.aspx": ({ data }) => {
      shop.add(data.sku, {}, data.ctl00$Main$txtQty);
      return redirect("/Basket.aspx");
    },
    "GET /Basket.aspx": () =>
      shell(
        shop.count
          ? `<b>Your order so far</b>${each(shop.lines, (l) => `<p>${l.quantity} x ${l.name}</p>`)}<p>Total $${shop.total.toFixed(2)}</p><input type="submit" name="more" value="Keep Shopping"> <input type="submit" id="ctl00_Main_btnCheckout" name="next" value="Check Out &gt;&gt;">`
          : "Your basket is empty.",
      ),
    "POST /Basket.aspx": ({ data }) => redirect(data.next ? "/ShipTo.aspx" : "/PriceList.aspx"),
    "GET /ShipTo.aspx": () =>
      shop.count
        ? shop.checkout(
            shell(
              `<b>Ship to</b><table>${inputs("table", { txtName: "Name", txtAddr1: "Address", txtCity: "City", txtZip: "Zip", txtEmail: "E-mail" })}</table><input type="submit" value="Send Order">`,
            ),
          )
        : redirect("/Basket.aspx"),
    "POST /ShipTo.aspx": () => shop.order(shell("Thank you for your order.")),
  }),
};
