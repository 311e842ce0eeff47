// A hand-written price list with a form in each row and no product pages.
import { catalog, each, inputs, page, redirect, see } from "../kit/index.ts";

const sheet = (body) =>
  page({
    title: "Derek's Model Boiler Fittings",
    body: `<center><font face="Arial"><h1>Derek's Model Boiler Fittings</h1>[ <a href="/">Home</a> | <a href="/pricelist.htm">Price List</a> | <a href="/cgi-bin/basket.pl">View Basket</a> ]<hr>${body}<hr><small>Last updated March. Cheques welcome.</small></font></center>`,
  });

export default {
  expected: "works",
  solution: ["text=Price List", "[value=Buy]", "[value='Go to Payments']", see("[name=addr]")],
  products: catalog({
    CV14: ["Clack valve, 1/4 x 40", 11.2],
    SV31: ["Safety valve, 5/16 x 32", 14.75],
    WG18: ["Water gauge, 3/16 glass", 27],
  }),
  routes: (shop) => ({
    "GET /": () =>
      sheet("<p>Fittings for live steam, turned in my own workshop since 1988. Please see the price list.</p>"),
    "GET /pricelist.htm": () =>
      sheet(
        `<table border="1" cellpadding="8"><tr bgcolor="#ccccff"><th>Ref</th><th>Item</th><th>Each</th><th></th></tr>${each(shop.products, (p) => `<tr><td>${p.id}</td><td>${p.name}</td><td>£${p.price.toFixed(2)}</td><td><form method="post" action="/cgi-bin/basket.pl"><input type="hidden" name="ref" value="${p.id}"><input name="n" size="2" value="1"> <input type="submit" value="Buy"></form></td></tr>`)}</table>`,
      ),
    "POST /cgi-bin/basket.pl": ({ data }) => {
      shop.add(data.ref, {}, data.n);
      return redirect("/cgi-bin/basket.pl");
    },
    "GET /cgi-bin/basket.pl": () =>
      sheet(
        shop.count
          ? `<h2>Your Basket</h2>${each(shop.lines, (l) => `${l.quantity} x ${l.name}<br>`)}<p><b>Total £${shop.total.toFixed(2)}</b></p><form action="/cgi-bin/pay.pl"><input type="button" value="Continue Shopping" onclick="location='/pricelist.htm'"> <input type="submit" value="Go to Payments"></form>`
          : "Your basket is empty.",
      ),
    "GET /cgi-bin/pay.pl": () =>
      shop.count
        ? shop.checkout(
            sheet(
              `<h2>Where shall I post it?</h2><form method="post"><table>${inputs("table", { nm: "Name", addr: "Address", pc: "Postcode", em: "E-mail" })}</table><input type="submit" value="Send Order"></form>`,
            ),
          )
        : redirect("/cgi-bin/basket.pl"),
    "POST /cgi-bin/pay.pl": () => shop.order(sheet("Thank you. I post on Tuesdays.")),
  }),
};
