import { catalog, each, inputs, page, picture, see } from "../kit";

export default {
  expected: "works",
  products: catalog({
    m21: ["No. 21 Sock Mantles (pair)", 4.75],
    m99: ["No. 99 Large Mantles (pair)", 6.25],
    g220: ["Generator for 220 lantern", 18],
  }),
  routes: (shop) => {
    const view = (title, content) =>
      page({
        title: `Herb's Lantern Parts - ${title}`,
        body: `<center><font size="6" color="darkgreen">Herb's Lantern Parts</font><hr><table width="760"><tr valign="top"><td width="150" bgcolor="#ffffcc"><a href="/">Home</a><br><a href="/parts.htm">Parts List</a><br><a href="/cgi-bin/cart.pl">View Basket</a></td><td><h2>${title}</h2>${content}</td></tr></table></center>`,
      });
    const rows = () =>
      `<table border="1">${each(shop.lines, (l) => `<tr><td>${l.quantity}</td><td>${l.name}</td><td>$${(l.price * l.quantity).toFixed(2)}</td></tr>`)}</table>`;
    const basket = () =>
      view(
        "Your Basket",
        shop.count
          ? `${rows()}<form method="post" action="/cgi-bin/cart.pl"><input type="submit" name="do" value="Empty Basket"> <input type="submit" name="do" value="Go to Order Form"></form>`
          : "Nothing in your basket yet.",
      );
    return {
      "GET /": () =>
        view(
          "Welcome",
          `<p>I have been fixing gas lanterns since 1974. See the <a href="/parts.htm">parts list</a> for what I have on hand.</p>`,
        ),
      "GET /parts.htm": () =>
        view(
          "Parts List",
          `<table border="1" cellpadding="6">${each(shop.products, (p) => `<tr><td>${picture(p, 70)}</td><td><b>${p.name}</b></td><td>$${p.price.toFixed(2)}</td><td><form method="post" action="/cgi-bin/cart.pl"><input type="hidden" name="item" value="${p.id}">Qty <input name="qty" size="2" value="1"> <input type="submit" value="Put in Basket"></form></td></tr>`)}</table>`,
        ),
      "GET /cgi-bin/cart.pl": basket,
      "POST /cgi-bin/cart.pl": ({ data }) => {
        if (data.item) shop.add(data.item, {}, data.qty);
        if (data.do === "Empty Basket") shop.lines.length = 0;
        if (data.do !== "Go to Order Form" || !shop.count) return basket();
        return shop.checkout(
          view(
            "Order Form",
            `${rows()}<form method="post" action="/cgi-bin/mailorder.pl"><table>${inputs("table", { f1: "Your Name", f2: "Street", f3: "City, State, Zip", f4: "E-mail" })}</table><input type="submit" value="Send Order to Herb"></form>`,
          ),
        );
      },
      "POST /cgi-bin/mailorder.pl": () => shop.order(view("Thanks", "I will mail a bill with the parts.")),
    };
  },
  solution: ["text=Parts List", "text=Put in Basket", "text=Go to Order Form", see("[name=f1]")],
};
