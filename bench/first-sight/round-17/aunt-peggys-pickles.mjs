// A home-made price list in tables, with one CGI script and no product pages.
import { catalog, each, inputs, page, picture, see } from "../kit/index.ts";

const sheet = (html) =>
  page({
    title: "Aunt Peggy's Pickles",
    body: `<center><font size="6" color="green">Aunt Peggy's Pickles</font><br>[ <a href="/">Price List</a> | <a href="/cgi-bin/shop.pl?do=view">Review Your Order</a> ]<hr>${html}<hr><i>Put up by hand in Berks County since 1987</i></center>`,
  });
export default {
  expected: "works",
  solution: ["[value='Buy a Jar']", "[value='Go to Payments']", see("[name=ZIP]")],
  products: catalog({ P1: ["Bread & Butter Pickles", 7], P2: ["Dilly Beans", 8], P3: ["Chow Chow", 7.5] }),
  routes: (shop) => {
    const review = () =>
      sheet(
        shop.count
          ? `<b>Your shopping cart</b><table border="1">${each(shop.lines, (l) => `<tr><td>${l.name}</td><td>${l.quantity}</td><td>$${(l.price * l.quantity).toFixed(2)}</td></tr>`)}</table><form method="post"><input type="hidden" name="do" value="address"><input type="button" value="Continue Shopping" onclick="location='/'"> <input type="submit" value="Go to Payments"></form>`
          : "Your shopping cart is empty.",
      );
    return {
      "GET /": () =>
        sheet(
          `<table cellpadding="10" bgcolor="#ffffdd">${each(shop.products, (p) => `<tr><td>${picture(p, 90)}</td><td><b>${p.name}</b><br>Pint</td><td>$${p.price.toFixed(2)}</td><td><form method="post" action="/cgi-bin/shop.pl"><input type="hidden" name="item" value="${p.id}"><input type="submit" value="Buy a Jar"></form></td></tr>`)}</table>`,
        ),
      "GET /cgi-bin/shop.pl": review,
      "POST /cgi-bin/shop.pl": ({ data }) => {
        if (data.do === "send") return shop.order(sheet("Thank you, dear!"));
        if (data.do === "address")
          return shop.checkout(
            sheet(
              `<form method="post"><input type="hidden" name="do" value="send"><table>${inputs("table", { NAME: "Your name", ADDR: "Street", ZIP: "Zip", TEL: "Telephone" })}</table><input type="submit" value="Send Order"></form>`,
            ),
          );
        shop.add(data.item);
        return review();
      },
    };
  },
};
