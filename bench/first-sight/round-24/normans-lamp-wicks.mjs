import { catalog, each, inputs, redirect, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({
    W12: ["Half-inch flat wick, 1 yard", 2.4],
    W25: ["One-inch flat wick, 1 yard", 3.1],
    DX: ["Duplex wicks, pair", 3.75],
  }),
  solution: ["text=PRICE LIST", "input[value=Buy]", "text=Go to the till", see("[name=txtName]")],
  routes: storefront({
    name: "Norman’s Lamp Spares",
    locale: "en-GB",
    currency: "GBP",
    paths: { list: "/pricelist.aspx", cart: "/basket.aspx", add: "/additem.aspx", checkout: "/till.aspx" },
    css: "body{background:#ffffe8;font-family:serif}",
    header: () =>
      `<center><font size="6" color="maroon">Norman’s Lamp Spares</font><br><a href="/">HOME</a> | <a href="/pricelist.aspx">PRICE LIST</a> | <a href="/basket.aspx">MY ORDER</a></center><hr>`,
    home: () =>
      "<p>Welcome! I have supplied wicks for paraffin lamps since 1988. Everything I stock is on the price list and may now be ordered on line.</p>",
    list: (s) =>
      `<table border="1"><tr><th>Ref</th><th>Description</th><th>Price</th><th></th></tr>${each(s.shop.products, (p) => `<tr><td>${p.id}</td><td>${p.name}</td><td>${s.price(p.price)}</td><td><form method="post" action="/additem.aspx"><input type="hidden" name="id" value="${p.id}"><input name="quantity" size="2" value="1"> <input type="submit" value="Buy"></form></td></tr>`)}</table>`,
    cart: (s) =>
      `<form name="aspnetForm" method="post" action="/basket.aspx"><input type="hidden" name="__EVENTTARGET">${s.lines()}<a href="javascript:__doPostBack('lnkMore')">Buy more</a> | <a href="javascript:__doPostBack('lnkTill')">Go to the till</a></form><script>function __doPostBack(t){document.aspnetForm.__EVENTTARGET.value=t;document.aspnetForm.submit()}</script>`,
    checkout: () =>
      `<h2>Where shall I send it?</h2><form method="post"><table>${inputs("table", { txtName: "Your name", txtAddr: "Address", txtPost: "Postcode", txtEmail: "Email" })}</table><input type="submit" value="Send order"></form>`,
    routes: (s) => ({
      "POST /basket.aspx": ({ data }) => redirect(data.__EVENTTARGET === "lnkTill" ? s.paths.checkout : s.paths.list),
    }),
  }),
};
