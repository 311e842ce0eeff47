// A home-made price list in tables, run by one CGI script.
import { catalog, each, inputs, page, see } from "../kit/index.ts";

const sheet = (body) =>
  page({
    title: "Dales Model Signals",
    body: `<center><font face="Arial"><h1>Dales Model Signals</h1><a href="/">Home</a> | <a href="/4mm.htm">4mm Kits Price List</a> | <a href="/cgi-bin/shop.pl?do=view">View Basket</a><hr>${body}</font></center>`,
  });
export default {
  expected: "works",
  solution: ["text=4mm Kits", "[value=Buy]", "[value='Go to Checkout >>']", see("[name=Addr1]")],
  products: catalog({
    S41: ["LMS upper quadrant home signal", 9.75],
    S42: ["GWR bracket signal", 14.5],
    S47: ["Ground disc, pair", 5.2],
  }),
  routes: (shop) => {
    const basket = () =>
      sheet(
        shop.count
          ? `<h2>Your Basket</h2><table border="1">${each(shop.lines, (l) => `<tr><td>${l.quantity}</td><td>${l.name}</td><td>£${l.price.toFixed(2)}</td></tr>`)}</table><form action="/cgi-bin/shop.pl"><input type="hidden" name="do" value="details"><input type="button" value="<< Carry on Shopping" onclick="location='/4mm.htm'"> <input type="submit" value="Go to Checkout >>"></form>`
          : "Your basket is empty.",
      );
    return {
      "GET /": () => sheet("<p>Etched brass kits since 1987. Please allow ten days for delivery.</p>"),
      "GET /4mm.htm": () =>
        sheet(
          `<table border="1" cellpadding="6"><tr><th>Ref</th><th>Description</th><th>Price</th><th>Qty</th></tr>${each(shop.products, (p) => `<tr><td>${p.id}</td><td>${p.name}</td><td>£${p.price.toFixed(2)}</td><td><form method="post" action="/cgi-bin/shop.pl"><input type="hidden" name="do" value="add"><input type="hidden" name="ref" value="${p.id}"><input name="n" value="1" size="2"> <input type="submit" value="Buy"></form></td></tr>`)}</table>`,
        ),
      "GET /cgi-bin/shop.pl": ({ data }) =>
        data.do === "details" && shop.count
          ? shop.checkout(
              sheet(
                `<h2>Your Details</h2><form method="post" action="/cgi-bin/shop.pl"><input type="hidden" name="do" value="send"><table>${inputs("table", { Name: "Name", Addr1: "Address", Pcode: "Post Code", Email: "E-mail" })}</table><input type="submit" value="Send Order"></form>`,
              ),
            )
          : basket(),
      "POST /cgi-bin/shop.pl": ({ data }) => {
        if (data.do === "send") return shop.order(sheet("Thank you for your order."));
        shop.add(data.ref, {}, data.n);
        return basket();
      },
    };
  },
};
