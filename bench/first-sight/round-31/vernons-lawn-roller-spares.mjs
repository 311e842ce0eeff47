import { catalog, each, inputs, page, redirect, see } from "../kit/index.ts";

const frame = (body) =>
  page({
    title: "Vernon's Lawn Roller Spares",
    body: `<form method="post" id="aspnetForm"><input type="hidden" name="__EVENTTARGET"><center><font face="Verdana"><h2>Vernon's Lawn Roller Spares</h2><table width="760" cellpadding="8"><tr valign="top"><td bgcolor="#ddeedd" width="130"><a href="/">Home</a><br><a href="/Parts.aspx">Parts List</a><br><a href="/Basket.aspx">View Basket</a></td><td>${body}</td></tr></table></font></center></form><script>function __doPostBack(target) { const form = document.forms[0]; form.__EVENTTARGET.value = target; form.submit(); }</script>`,
  });

export default {
  expected: "works",
  products: catalog({
    R12: ["Brass filler plug, 1 inch", 6.4],
    R15: ["Scraper bar, 24 inch", 14.75],
    R22: ["Axle bush (pair)", 9.2],
  }),
  solution: ["a:has-text('Parts List')", "a:text-is('Buy')", "input[value='Go to Checkout >>']", see("[name=txtName]")],
  routes: (shop) => ({
    "GET /": () =>
      frame(
        "<p>Welcome. I have stocked parts for garden rollers since 1981. Please see the Parts List on the left.</p>",
      ),
    "GET /Parts.aspx": () =>
      frame(
        `<table border="1" cellpadding="6"><tr><th>Ref</th><th>Description</th><th>Price</th><th></th></tr>${each(shop.products, (product) => `<tr><td>${product.id}</td><td>${product.name}</td><td>£${product.price.toFixed(2)}</td><td><a href="javascript:__doPostBack('${product.id}')">Buy</a></td></tr>`)}</table>`,
      ),
    "POST /Parts.aspx": ({ data }) => redirect(shop.add(data.__EVENTTARGET) ? "/Basket.aspx" : "/Parts.aspx"),
    "GET /Basket.aspx": () =>
      frame(
        shop.count
          ? `<b>Your Basket</b><table>${each(shop.lines, (line) => `<tr><td>${line.name}</td><td>Qty ${line.quantity}</td><td>£${line.price.toFixed(2)}</td></tr>`)}</table><p>Total £${shop.total.toFixed(2)}</p><input type="submit" name="btnEmpty" value="Empty Basket"> <input type="submit" name="btnNext" value="Go to Checkout >>">`
          : "Your basket is empty.",
      ),
    "POST /Basket.aspx": ({ data }) => {
      if (data.btnEmpty) shop.lines.length = 0;
      return redirect(shop.count ? "/Details.aspx" : "/Basket.aspx");
    },
    "GET /Details.aspx": () =>
      shop.count
        ? shop.checkout(
            frame(
              `<b>Delivery details</b><table>${inputs("table", { txtName: "Name", txtAddr1: "Address", txtPC: "Post code", txtEmail: "E-mail" })}</table><input type="submit" value="Send Order">`,
            ),
          )
        : redirect("/Basket.aspx"),
    "POST /Details.aspx": () => shop.order(frame("Thank you for your order.")),
  }),
};
