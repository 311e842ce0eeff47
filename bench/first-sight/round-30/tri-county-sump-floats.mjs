import { catalog, each, pick, picture, redirect, see, storefront } from "../kit/index.ts";

const webForm = (body) =>
  `<form id="aspnetForm" method="post"><input type="hidden" name="__VIEWSTATE" value="dDwtMTA4MzE0"><input type="hidden" name="__EVENTTARGET">${body}</form><script>function __doPostBack(t){var f=document.forms.aspnetForm;f.__EVENTTARGET.value=t;f.submit()}</script>`;
const controls = (p, chosen = "") =>
  webForm(
    `<table><tr><td>Cord length:</td><td><select name="cord" id="ctl00_Main_ddlCord" onchange="__doPostBack('ddlCord')"><option value="">-- Select --</option>${each(p.options.cord, (v) => `<option ${v === chosen ? "selected" : ""}>${v}</option>`)}</select></td></tr><tr><td>Qty:</td><td><input name="quantity" value="1" size="3"></td></tr></table>${chosen ? `<p>In stock</p><a id="ctl00_Main_lnkAdd" href="javascript:__doPostBack('lnkAdd')">Add To Order</a>` : "<p>Select a cord length to see availability.</p>"}`,
  );

export default {
  expected: "works",
  products: catalog(
    { TF10: ["Tethered Float Switch", 31.5], VF20: ["Vertical Float Switch", 42], HA30: ["High Water Alarm", 58] },
    { options: { cord: ["10 ft", "20 ft"] } },
  ),
  solution: [
    "article a",
    pick("[name=cord]", "10 ft"),
    "#ctl00_Main_lnkAdd",
    "[name=btnCheckout]",
    see("[name=email]"),
  ],
  routes: storefront({
    name: "Tri-County Pump Parts",
    locale: "en-US",
    currency: "USD",
    words: { cart: "View Order" },
    paths: { list: "/Catalog.aspx", product: "/Item/:id.aspx", cart: "/Basket.aspx", checkout: "/ShipTo.aspx" },
    buy: (p) => controls(p),
    cart: (s) =>
      webForm(
        `${s.lines()}<input type="submit" name="btnUpdate" value="Recalculate"> <input type="submit" name="btnCheckout" value="Check Out &gt;&gt;">`,
      ),
    checkout: (s) =>
      webForm(`<h1>Ship To</h1><table>${s.fields("table")}</table><input type="submit" value="Submit Order">`),
    routes: (s) => ({
      "POST /Item/:id.aspx": ({ product, data }) =>
        data.__EVENTTARGET === "lnkAdd" && s.shop.add(product.id, data, data.quantity)
          ? redirect("/Basket.aspx")
          : s.view(
              product.name,
              `<h1>${product.name}</h1>${picture(product)}<p>${s.price(product.price)}</p>${controls(product, data.cord)}`,
            ),
      "POST /Basket.aspx": ({ data }) => redirect(data.btnCheckout ? "/ShipTo.aspx" : "/Basket.aspx"),
    }),
  }),
};
