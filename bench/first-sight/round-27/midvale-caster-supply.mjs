import { catalog, each, redirect, see, storefront } from "../kit/index.ts";

const form = (action, body) =>
  `<form id="aspnetForm" method="post" action="${action}"><input type="hidden" name="__VIEWSTATE" value="dDwtMTI3"><input type="hidden" name="__EVENTTARGET">${body}</form>`;
const linkButton = (name, text) =>
  `<a id="ctl00_Main_${name}" href="javascript:__doPostBack('${name}','')">${text}</a>`;
const table = (site) =>
  `<table border="1"><tr><th>Item #</th><th>Description</th><th>Each</th></tr>${each(site.shop.products, (product) => `<tr><td>${product.id}</td><td><a href="${site.link(product)}">${product.name}</a></td><td>${site.price(product.price)}</td></tr>`)}</table>`;

export default {
  expected: "works",
  products: catalog({
    C4410: ["4 in. Swivel Caster", 11.42],
    C5520: ["5 in. Rigid Caster", 13.8],
    C6105: ["6 in. Locking Caster", 21.05],
  }),
  solution: [
    "td a",
    "#ctl00_Main_lnkAdd",
    "#ctl00_Main_btnCheckout",
    "#ctl00_Main_lnkGuest",
    see("input[name=street]"),
  ],
  routes: storefront({
    name: "Midvale Caster Supply",
    locale: "en-US",
    currency: "USD",
    paths: { list: "/Catalog.aspx", product: "/Item/:id.aspx", cart: "/ShoppingCart.aspx", checkout: "/Address.aspx" },
    words: { cart: "View Order", shop: "Catalog" },
    home: table,
    list: table,
    end: () =>
      `<script>function __doPostBack(target){var f=document.forms.aspnetForm;f.__EVENTTARGET.value=target;f.submit()}</script>`,
    buy: (product, site) =>
      form(
        site.link(product),
        `Qty: <input name="qty" value="1" size="3"> ${linkButton("lnkAdd", "Add to Order")} | ${linkButton("lnkList", "Save to List")}`,
      ),
    cart: (site) =>
      form(
        "/ShoppingCart.aspx",
        `${site.lines()}<input type="submit" name="btnShop" value="Continue Shopping"> <input type="submit" id="ctl00_Main_btnCheckout" name="btnCheckout" value="Checkout Now »">`,
      ),
    checkout: (site) =>
      form(
        "/Address.aspx",
        `<h1>Billing Information</h1><table>${site.fields("table")}</table><input type="submit" value="Submit Order">`,
      ),
    routes: (site) => ({
      "POST /Item/:id.aspx": ({ data }) =>
        data.__EVENTTARGET === "lnkAdd" && site.shop.add(data.id, {}, data.qty)
          ? redirect("/ShoppingCart.aspx")
          : redirect("/SignIn.aspx"),
      "POST /ShoppingCart.aspx": ({ data }) => redirect(data.btnCheckout ? "/SignIn.aspx" : "/Catalog.aspx"),
      "GET /SignIn.aspx": () =>
        site.view(
          "Sign In",
          form(
            "/SignIn.aspx",
            `<h1>Sign In</h1><p><label>E-mail <input name="txtUser"></label></p><p><label>Password <input type="password" name="txtPassword"></label></p><input type="submit" value="Login"><p>No account? ${linkButton("lnkGuest", "Skip registration")}</p>`,
          ),
        ),
      "POST /SignIn.aspx": ({ data }) =>
        data.__EVENTTARGET === "lnkGuest"
          ? redirect("/Address.aspx")
          : site.shop.sent("sign-in", redirect("/SignIn.aspx")),
    }),
  }),
};
