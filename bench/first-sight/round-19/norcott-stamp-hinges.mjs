// A dealer's Perl cart: a price list with links that add, and an order form.
import { catalog, each, inputs, page, redirect, see } from "../kit/index.ts";

const sheet = (html) =>
  page({
    title: "Norcott Philatelic Supplies",
    body: `<center><font size="6" face="Georgia">Norcott Philatelic Supplies</font><br>[ <a href="/">Home</a> | <a href="/pricelist.htm">Price List</a> | <a href="/cgi-bin/cart.pl">View Basket</a> ]<hr width="70%">${html}</center>`,
  });
export default {
  expected: "works",
  solution: ["text=Price List", "td a", "[value='Go to Payments']", see("[name=Address]")],
  products: catalog({
    H1: ["Peelable hinges (1000)", 2.75],
    T4: ["Spade-tip tweezers", 5.5],
    G2: ["Perforation gauge", 4.25],
  }),
  routes: (shop) => ({
    "GET /": () => sheet("<p>Serving collectors by post since 1974. Please see our list for current stock.</p>"),
    "GET /pricelist.htm": () =>
      sheet(
        `<table border="1" cellpadding="8"><tr><th>Ref<th>Description<th>Price<th></tr>${each(shop.products, (p) => `<tr><td>${p.id}<td>${p.name}<td>£${p.price.toFixed(2)}<td><a rel="nofollow" href="/cgi-bin/cart.pl?add=${p.id}">Add to basket</a></tr>`)}</table>`,
      ),
    "GET /cgi-bin/cart.pl": ({ data }) => {
      if (data.add) {
        shop.add(data.add);
        return redirect("/cgi-bin/cart.pl");
      }
      return sheet(
        shop.count
          ? `<h3>Your basket</h3><table border="1">${each(shop.lines, (l) => `<tr><td>${l.quantity}<td>${l.name}<td>£${l.price.toFixed(2)}</tr>`)}</table><form method="post" action="/cgi-bin/cf.pl"><p><input type="button" value="Continue Shopping" onclick="location='/pricelist.htm'"> <input type="submit" value="Go to Payments"></form>`
          : "Your basket is empty.",
      );
    },
    "POST /cgi-bin/cf.pl": () =>
      shop.checkout(
        sheet(
          `<form method="post" action="/cgi-bin/send.pl"><b>Your details</b><table>${inputs("table", { Name: "Name", Address: "Address", Tel: "Telephone", Email: "E-mail" })}</table><input type="submit" value="Send Order"></form>`,
        ),
      ),
    "POST /cgi-bin/send.pl": () => shop.order(sheet("Thank you. An invoice will follow.")),
  }),
};
