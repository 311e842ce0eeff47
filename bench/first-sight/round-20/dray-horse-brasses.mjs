// A home-made site of tables and a CGI basket, which holds the order form itself.
import { catalog, each, inputs, page, picture, redirect, see } from "../kit/index.ts";

const sheet = (title, cell) =>
  page({
    title,
    body: `<center><font size="6" face="Georgia">Dray Horse Brasses</font><table width="820" cellpadding="12" bgcolor="#fff8e0"><tr><td valign="top" width="150"><a href="/">Welcome</a><br><a href="/brasses.htm">Our Brasses</a><br><a href="/cgi-bin/trolley.pl">Review Order</a></td><td>${cell}</td></tr></table></center>`,
  });
const BUY = `data:image/svg+xml,${encodeURIComponent('<svg xmlns="http://www.w3.org/2000/svg" width="110" height="28"><rect width="110" height="28" fill="gold"/><text x="8" y="19">Add to Basket</text></svg>')}`;
export default {
  expected: "works",
  solution: ["text=Our Brasses", "[type=image]", see("[name=realname]")],
  products: catalog({ 14: ["No. 14 Rising Sun", 8.5], 22: ["No. 22 Wheatsheaf", 9] }),
  routes: (shop) => ({
    "GET /": () =>
      sheet("Welcome", "<p>We have cast brasses in Walsall since 1974. Please choose from the menu on the left.</p>"),
    "GET /brasses.htm": () =>
      sheet(
        "Our Brasses",
        `<table border="1">${each(shop.products, (p) => `<tr><td>${picture(p, 120)}<td><b>${p.name}</b><br>£${p.price.toFixed(2)} plus p&amp;p<td><form method="post" action="/cgi-bin/trolley.pl"><input type="hidden" name="item" value="${p.id}"><input type="image" src="${BUY}" alt="Add to Basket"></form></tr>`)}</table>`,
      ),
    "POST /cgi-bin/trolley.pl": ({ data }) => {
      shop.add(data.item);
      return redirect("/cgi-bin/trolley.pl");
    },
    "GET /cgi-bin/trolley.pl": () =>
      shop.count
        ? shop.checkout(
            sheet(
              "Your order",
              `<h3>Your basket</h3>${each(shop.lines, (l) => `${l.quantity} x ${l.name} @ £${l.price.toFixed(2)}<br>`)}<hr>Fill in below and we will telephone for your card.<form method="post" action="/cgi-bin/formmail.pl"><table>${inputs("table", { realname: "Name", addr: "Address", pcode: "Post code", tel: "Telephone" })}</table><input type="submit" value="Send Order"><input type="reset"></form>`,
            ),
          )
        : sheet("Your order", "Your basket is empty."),
    "POST /cgi-bin/formmail.pl": () => shop.order(sheet("Thank you", "Your order has been sent.")),
  }),
};
