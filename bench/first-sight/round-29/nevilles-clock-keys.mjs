import { catalog, each, inputs, page, redirect, see } from "../kit/index.ts";

const sheet = (title, body) =>
  page({
    title,
    body: `<center><font size="6" face="Georgia">Neville’s Clock Keys &amp; Pendulums</font><p>[ <a href="/">Home</a> | <a href="/pricelist.htm">Price List</a> | <a href="/cgi-bin/basket.pl">View Basket</a> ]</p><hr>${body}<hr><small>Cheques still welcome.</small></center>`,
  });
export default {
  expected: "works",
  products: catalog({
    K04: ["Brass winding key No. 4", 3.5],
    K08: ["Brass winding key No. 8", 3.75],
    P12: ["Mantel pendulum bob", 9.2],
  }),
  solution: ["text=Price List", "input[value=Buy]", "input[value='Go to Order Form']", see("[name=address]")],
  routes: (shop) => ({
    "GET /": () =>
      sheet(
        "Neville’s Clock Keys",
        "<p>Welcome! I have supplied keys to the clock trade since 1981. Everything I have in stock is on the price list.</p>",
      ),
    "GET /pricelist.htm": () =>
      sheet(
        "Price List",
        `<table border="1" cellpadding="8"><tr><th>Ref</th><th>Description</th><th>Each</th><th>Qty</th></tr>${each(shop.products, (product) => `<tr><td>${product.id}</td><td>${product.name}</td><td>£${product.price.toFixed(2)}</td><td><form method="post" action="/cgi-bin/basket.pl"><input type="hidden" name="ref" value="${product.id}"><input name="qty" size="2" value="1"> <input type="submit" value="Buy"></form></td></tr>`)}</table>`,
      ),
    "POST /cgi-bin/basket.pl": ({ data }) => {
      shop.add(data.ref, {}, data.qty);
      return redirect("/cgi-bin/basket.pl");
    },
    "GET /cgi-bin/basket.pl": () =>
      sheet(
        "Your Basket",
        shop.count
          ? `<h2>Your Basket</h2>${each(shop.lines, (line) => `<p>${line.quantity} x ${line.name} @ £${line.price.toFixed(2)}</p>`)}<b>Total £${shop.total.toFixed(2)}</b><form action="/cgi-bin/form.pl"><input type="submit" value="Go to Order Form"></form>`
          : "<p>Your basket is empty.</p>",
      ),
    "GET /cgi-bin/form.pl": () =>
      shop.count
        ? shop.checkout(
            sheet(
              "Order Form",
              `<h2>Order Form</h2><form method="post"><table>${inputs("table", { realname: "Your name", address: "Address", postcode: "Post code", email: "E-mail" })}</table><input type="submit" value="Send Order"></form>`,
            ),
          )
        : redirect("/cgi-bin/basket.pl"),
    "POST /cgi-bin/form.pl": () => shop.order(sheet("Thank you", "<p>Thank you for your order.</p>")),
  }),
};
