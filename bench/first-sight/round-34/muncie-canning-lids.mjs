import { catalog, each, inputs, page, picture, redirect, see } from "../kit/index.ts";

const frame = (title, main) =>
  page({
    title: `Muncie Canning Supply - ${title}`,
    css: "body{font-family:Verdana}",
    body: `<form id="aspnetForm" method="post"><input type="hidden" name="__VIEWSTATE" value="dDwxNDg5"><input type="hidden" name="__EVENTTARGET"><header><a href="/">Muncie Canning Supply</a><input name="ctl00$txtSearch" aria-label="Search"><a href="/ShoppingCart.aspx">View Basket</a></header><main><h1>${title}</h1>${main}</main></form><script>function __doPostBack(t){var f=document.forms[0];f.__EVENTTARGET.value=t;f.submit()}</script>`,
  });
const postBack = (target, text) => `<a id="${target}" href="javascript:__doPostBack('${target}','')">${text}</a>`;

/** Web Forms: one form round every page, and links that post back. */
export default {
  expected: "works",
  products: catalog({ 1040: ["Wide Mouth Lids, sleeve of 60", 21.95], 1052: ["Jar Lifter", 8.5] }),
  solution: ["td a", "#lnkAdd", "#lnkCheckout", "#lnkGuest", see("[name=txtFirstName]")],
  routes: (shop) => ({
    "GET /": () =>
      frame(
        "Featured Items",
        `<table>${each(shop.products, (p) => `<tr><td>${picture(p, 90)}</td><td><a href="/ProductDetail.aspx?ItemID=${p.id}">${p.name}</a></td><td>$${p.price.toFixed(2)}</td></tr>`)}</table>`,
      ),
    "POST /": () => redirect("/"),
    "GET /ProductDetail.aspx": ({ data }) => {
      const p = shop.product(data.ItemID);
      return p
        ? frame(
            p.name,
            `${picture(p)}<p>Our Price: $${p.price.toFixed(2)}</p>Qty <input name="txtQty" value="1" size="2"> ${postBack("lnkAdd", "Add To Basket")}`,
          )
        : redirect("/");
    },
    "POST /ProductDetail.aspx": ({ data }) => {
      if (data.__EVENTTARGET === "lnkAdd") shop.add(data.ItemID, {}, data.txtQty);
      return redirect("/ShoppingCart.aspx");
    },
    "GET /ShoppingCart.aspx": () =>
      frame(
        "Your Basket",
        shop.count
          ? `<table>${each(shop.lines, (l) => `<tr><td>${l.name}</td><td>${l.quantity}</td><td>$${l.price.toFixed(2)}</td></tr>`)}</table>${postBack("lnkShop", "Keep Shopping")} | ${postBack("lnkCheckout", "Check Out &raquo;")}`
          : "Your basket is empty.",
      ),
    "POST /ShoppingCart.aspx": ({ data }) => redirect(data.__EVENTTARGET === "lnkCheckout" ? "/SignIn.aspx" : "/"),
    "GET /SignIn.aspx": () =>
      frame(
        "Sign In",
        `<p>User name <input name="txtUser"> Password <input type="password" name="txtPass"> ${postBack("lnkLogin", "Sign In")}</p><p>${postBack("lnkGuest", "Continue without an account")}</p>`,
      ),
    "POST /SignIn.aspx": ({ data }) =>
      data.__EVENTTARGET === "lnkGuest" ? redirect("/Billing.aspx") : shop.sent("sign-in", redirect("/SignIn.aspx")),
    "GET /Billing.aspx": () =>
      shop.count
        ? shop.checkout(
            frame(
              "Billing Information",
              `<table>${inputs("table", { txtFirstName: "First Name", txtLastName: "Last Name", txtAddress: "Address", txtZip: "Zip", txtEmail: "E-mail" })}</table>${postBack("lnkSubmit", "Submit Order")}`,
            ),
          )
        : redirect("/ShoppingCart.aspx"),
    "POST /Billing.aspx": () => shop.order(frame("Thank You", "Order 1001")),
  }),
};
