// A home-made table layout over a CGI cart; the goods are bought straight from the price list.
import { catalog, each, inputs, page, picture, redirect, see } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["text=Price List", "[value='Put in Basket']", "[value='Go to Order Form']", see("[name=Ecom_Name]")],
  products: catalog({ P10: ["Manzanita perch, 10 inch", 6.5], P14: ["Twist-on perch, 14 inch", 8.25] }),
  routes: (shop) => {
    const html = (text) =>
      page({
        title: "Dot's Canary Perches",
        body: `<center><font face="Comic Sans MS" size="6" color="green">Dot's Canary Perches</font><table width="760" cellpadding="10"><tr valign="top"><td bgcolor="#ffffcc" width="130"><a href="/">Home</a><br><a href="/prices.htm">Price List</a><br><a href="/cgi-bin/shop.pl">View Basket</a></td><td>${text}</td></tr></table></center>`,
      });
    const basket = () =>
      html(
        shop.count
          ? `<b>Your basket contains:</b><table border="1">${each(shop.lines, (l) => `<tr><td>${l.quantity}</td><td>${l.name}</td><td>$${l.price.toFixed(2)}</td></tr>`)}</table><form method="post" action="/cgi-bin/shop.pl"><input type="submit" name="do" value="Keep Shopping"> <input type="submit" name="do" value="Go to Order Form"></form>`
          : "Your basket is empty.",
      );
    return {
      "GET /": () => html("Welcome! I have been cutting perches since 1988. Please see the list on the left."),
      "GET /prices.htm": () =>
        html(
          `<table border="1">${each(shop.products, (p) => `<tr><td>${picture(p, 80)}</td><td><b>${p.name}</b><br>$${p.price.toFixed(2)} each</td><td><form method="post" action="/cgi-bin/shop.pl"><input type="hidden" name="item" value="${p.id}">How many? <input name="n" size="2" value="1"> <input type="submit" name="do" value="Put in Basket"></form></td></tr>`)}</table>`,
        ),
      "GET /cgi-bin/shop.pl": basket,
      "POST /cgi-bin/shop.pl": ({ data }) => {
        if (data.do === "Keep Shopping") return redirect("/prices.htm");
        if (data.do === "Send Order") return shop.order(html("Thank you!"));
        if (data.item) shop.add(data.item, {}, data.n);
        if (data.item || !shop.count) return basket();
        return shop.checkout(
          html(
            `<b>Order Form</b><form method="post"><table>${inputs("table", { Ecom_Name: "Your name", Ecom_Street: "Street", Ecom_Zip: "Zip", Ecom_Email: "E-mail" })}</table><input type="submit" name="do" value="Send Order"></form>`,
          ),
        );
      },
    };
  },
};
