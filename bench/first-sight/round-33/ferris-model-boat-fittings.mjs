import { catalog, each, optionTags, pick, redirect, see, storefront } from "../kit/index.ts";

const postBack = `<input type="hidden" name="__VIEWSTATE" value="dDwtMTA4"><input type="hidden" name="__EVENTTARGET"><script>function __doPostBack(t){const f=document.forms.aspnetForm;f.__EVENTTARGET.value=t;f.submit()}</script>`;

export default {
  expected: "works",
  products: catalog(
    { F210: ["Brass cowl vent", 3.85], F344: ["Three-blade propeller", 9.4], F518: ["Stockless anchor", 4.2] },
    { options: { scale: ["1:24", "1:32", "1:48"] } },
  ),
  solution: [
    "text=Deck Fittings",
    "text=Details",
    pick("#ddlScale", "1:32"),
    "#lnkBuy",
    "#lnkCheckout",
    see("[name=street]"),
  ],
  routes: storefront({
    name: "Ferris Model Marine",
    locale: "en-GB",
    currency: "GBP",
    paths: {
      list: "/Category.aspx",
      product: "/Item/:id.aspx",
      add: "/AddItem.aspx",
      cart: "/Basket.aspx",
      checkout: "/Customer.aspx",
    },
    css: "body{font:13px Verdana;background:#eef}td{border:1px solid #99b}",
    header: (s) =>
      `<table width="100%"><tr><td><font size="5">Ferris Model Marine</font></td><td><a href="/">Home</a> | <a href="/Category.aspx?cat=4">Deck Fittings</a> | <a href="/Basket.aspx">View Basket</a> ${s.shop.count} item(s)</td></tr></table>`,
    home: () =>
      "<h2>Welcome aboard</h2><p>Suppliers to the scale modeller since 1974. Please choose a department from the menu above.</p>",
    list: (s) =>
      `<table><tr><th>Code</th><th>Description</th><th>Each</th><th></th></tr>${each(s.shop.products, (p) => `<tr><td>${p.id}</td><td>${p.name}</td><td>${s.price(p.price)}</td><td><a href="${s.link(p)}">Details</a></td></tr>`)}</table>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `${postBack}Scale: <select id="ddlScale" name="scale"><option value="">-- Please Select --</option>${optionTags(p.options.scale)}</select> Qty: <input name="quantity" value="1" size="2"><p><a id="lnkBuy" href="javascript:__doPostBack('ctl00$Main$lnkBuy')">Add to Basket &gt;&gt;</a></p>`,
        `name="aspnetForm"`,
      ),
    cart: (s) =>
      `<form name="aspnetForm" method="post" action="/Basket.aspx">${postBack}${s.lines()}<a href="javascript:__doPostBack('lnkEmpty')">Empty Basket</a> | <a id="lnkCheckout" href="javascript:__doPostBack('lnkCheckout')">Go to Checkout &gt;&gt;</a></form>`,
    checkout: (s) =>
      `<h2>Your Details</h2><form method="post"><table>${s.fields("table")}</table><input type="submit" value="Next"></form>`,
    routes: (s) => ({
      "POST /Basket.aspx": ({ data }) => {
        if (data.__EVENTTARGET === "lnkCheckout") return redirect("/Customer.aspx");
        s.shop.lines.splice(0);
        return s.cartPage();
      },
    }),
  }),
};
