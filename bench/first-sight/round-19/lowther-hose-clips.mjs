// ASP.NET Web Forms: one form round each page, postback links and a minimum of ten.
import { catalog, each, inputs, money, page, picture, redirect, see } from "../kit/index.ts";

const gbp = money("en-GB", "GBP");
const master = (action, content) =>
  page({
    title: "Lowther Fixings Ltd",
    css: "#masthead{background:#036;padding:16px}#masthead a{color:#fff;margin-right:30px}#content{padding:24px}",
    body: `<form id="aspnetForm" method="post" action="${action}"><input type="hidden" name="__VIEWSTATE" value="/wEPDwUKMTY1"><input type="hidden" name="__EVENTTARGET"><div id="masthead"><a href="/">Lowther Fixings</a><a href="/Basket.aspx">My Basket</a></div><div id="content">${content}</div></form><script>function __doPostBack(t){aspnetForm.__EVENTTARGET.value=t;aspnetForm.submit()}</script>`,
  });
export default {
  expected: "works",
  minimumQuantity: 10,
  solution: ["#gvProducts a", "#lnkAdd", "#lnkCheckout", "#rbGuest", "#btnNext", see("[name=txtPostcode]")],
  products: catalog({ HC1220: ["Worm Drive Clip 12-20mm", 0.62], HC2535: ["Worm Drive Clip 25-35mm", 0.78] }),
  routes: (shop) => {
    const detail = (p, error = "") =>
      master(
        `/Product.aspx?sku=${p.id}`,
        `<h1>${p.name}</h1>${picture(p)}<p>${gbp(p.price)} each ex VAT. Minimum order quantity: 10</p><p style="color:red">${error}</p>Qty <input name="ctl00$Main$txtQty" value="10" size="4"> <a id="lnkAdd" href="javascript:__doPostBack('ctl00$Main$lnkAdd','')">Add to Basket</a>`,
      );
    return {
      "GET /": () =>
        master(
          "/",
          `<h1>Hose clips</h1><table id="gvProducts">${each(shop.products, (p) => `<tr><td>${p.id}</td><td><a href="/Product.aspx?sku=${p.id}">${p.name}</a></td><td>${gbp(p.price)}</td></tr>`)}</table>`,
        ),
      "GET /Product.aspx": ({ data }) => (shop.product(data.sku) ? detail(shop.product(data.sku)) : redirect("/")),
      "POST /Product.aspx": ({ data }) =>
        data.ctl00$Main$txtQty >= 10 && shop.add(data.sku, {}, data.ctl00$Main$txtQty)
          ? redirect("/Basket.aspx")
          : detail(shop.product(data.sku), "Please enter at least 10."),
      "GET /Basket.aspx": () =>
        master(
          "/Basket.aspx",
          `<h1>Your Basket</h1>${shop.count ? `<table><tr><th>Item<th>Qty<th>Net</tr>${each(shop.lines, (l) => `<tr><td>${l.name}<td>${l.quantity}<td>${gbp(l.price * l.quantity)}</tr>`)}</table><a id="lnkCheckout" href="javascript:__doPostBack('ctl00$Main$lnkCheckout','')">Checkout &gt;&gt;</a>` : "There are no items in your basket."}`,
        ),
      "POST /Basket.aspx": () => redirect("/Identify.aspx"),
      "GET /Identify.aspx": () =>
        master(
          "/Identify.aspx",
          `<h1>How would you like to check out?</h1><p><label><input type="radio" name="mode" value="trade" checked> I have a trade account</label><p><label><input id="rbGuest" type="radio" name="mode" value="guest"> Checkout without an account</label><p><input id="btnNext" type="submit" value="Continue">`,
        ),
      "POST /Identify.aspx": ({ data }) =>
        data.mode === "guest"
          ? redirect("/Delivery.aspx")
          : master(
              "/Login.aspx",
              `<h1>Trade login</h1>Account no. <input name="acct"> Password <input type="password" name="pw"><input type="submit" value="Log in"> <a href="/Identify.aspx">Back</a>`,
            ),
      "POST /Login.aspx": () => shop.sent("sign-in", redirect("/Identify.aspx")),
      "GET /Delivery.aspx": () =>
        shop.count
          ? shop.checkout(
              master(
                "/Delivery.aspx",
                `<h1>Delivery Details</h1><table>${inputs("table", { txtName: "Name", txtAddress: "Address", txtPostcode: "Postcode", txtEmail: "Email" })}</table><input type="submit" value="Submit Order">`,
              ),
            )
          : redirect("/Basket.aspx"),
      "POST /Delivery.aspx": () => shop.order(master("/", "Order received.")),
    };
  },
};
