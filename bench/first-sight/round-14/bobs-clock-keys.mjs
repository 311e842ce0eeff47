// A home-made CGI shop in tables, with an image button for the add.
import { catalog, each, inputs, page, picture, see, status } from "../kit/index.ts";

export default {
  expected: "works",
  solution: [
    "text=Catalog",
    "td a[href*=item]",
    "input[type=image]",
    "input[value='Check Out >>']",
    see("[name=ship_zip]"),
  ],
  products: catalog({
    K06: ["No. 6 Brass Winding Key", 4.75],
    K08: ["No. 8 Brass Winding Key", 4.75],
    K5P: ["Five-Prong Spider Key", 14.5],
  }),
  routes: (shop) => {
    const sheet = (title, cell) =>
      page({
        title: `Bob's Clock Keys - ${title}`,
        body: `<center><font size="6" face="Georgia">Bob's Clock Keys</font><hr><table width="760"><tr><td width="140" valign="top" bgcolor="#eeddbb"><a href="/">Home</a><br><a href="/catalog.htm">Catalog</a><br><a href="/cgi-bin/cart.pl">View Cart</a></td><td>${cell}</td></tr></table></center>`,
      });
    const tally = () =>
      `<table border="1"><tr><th>Qty<th>Item<th>Price</tr>${each(shop.lines, (l) => `<tr><td>${l.quantity}<td>${l.name}<td>$${l.price.toFixed(2)}</tr>`)}</table>`;
    const cart = () =>
      sheet(
        "Shopping Cart",
        shop.count
          ? `<b>Your Shopping Cart</b>${tally()}<form method="post" action="/cgi-bin/cart.pl"><input type="hidden" name="step" value="address"><input type="submit" value="Check Out >>"></form>`
          : "Your cart is empty.",
      );
    return {
      "GET /": () =>
        sheet("Home", "<p>Keys for mantel, wall and tall case clocks since 1988. See the list at left.</p>"),
      "GET /catalog.htm": () =>
        sheet(
          "Keys",
          `<table cellpadding="6">${each(shop.products, (p) => `<tr><td>${picture(p, 70)}</td><td><a href="/item_${p.id}.htm">${p.name}</a></td><td>$${p.price.toFixed(2)} ea.</td></tr>`)}</table>`,
        ),
      "GET /item_:id.htm": ({ product: p }) =>
        sheet(
          p.name,
          `<h2>${p.name}</h2>${picture(p)}<p>Our price: <font color="red">$${p.price.toFixed(2)}</font></p><form method="post" action="/cgi-bin/cart.pl"><input type="hidden" name="item" value="${p.id}">How many? <input name="qty" size="2" value="1"> <input type="image" src="/addtocart.svg" alt="Add to Cart"></form>`,
        ),
      "GET /addtocart.svg": () =>
        status(
          200,
          '<svg xmlns="http://www.w3.org/2000/svg" width="110" height="28"><rect width="110" height="28" fill="gold"/><text x="14" y="19">Add to Cart</text></svg>',
          "image/svg+xml",
        ),
      "GET /cgi-bin/cart.pl": cart,
      "POST /cgi-bin/cart.pl": ({ data }) => {
        if (data.step === "send") return shop.order(sheet("Thanks", "Thank you for your order."));
        if (data.step === "address" && shop.count)
          return shop.checkout(
            sheet(
              "Order Form",
              `${tally()}<form method="post"><input type="hidden" name="step" value="send"><b>Ship To:</b><table>${inputs("table", { ship_name: "Name", ship_addr: "Address", ship_city: "City", ship_zip: "Zip", email: "E-mail" })}</table><input type="submit" value="Send My Order"></form>`,
            ),
          );
        shop.add(data.item, {}, data.qty);
        return cart();
      },
    };
  },
};
