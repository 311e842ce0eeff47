// A hand-written table layout with one CGI script behind it.
import { catalog, each, inputs, page, picture, see } from "../kit/index.ts";

const sheet = (content) =>
  page({
    title: "Dunmore Bodhrans, Co. Galway",
    body: `<center><font size="6" color="#064">Dunmore Bodhráns</font><hr><table width="820" cellpadding="10"><tr valign="top"><td bgcolor="#ddeedd" width="150"><a href="/">Home</a><br><a href="/drums.htm">Our Drums</a><br><a href="/cgi-bin/shop.pl?do=view">View Basket</a></td><td>${content}</td></tr></table></center>`,
  });

export default {
  expected: "works",
  solution: [
    "text=Our Drums",
    "text=More details",
    "input[value='Add to Basket']",
    "input[value='Go to Checkout']",
    see("[name=Addr1]"),
  ],
  products: catalog({ d14: ["14 inch Tuneable Bodhran", 165], d16: ["16 inch Session Bodhran", 195] }),
  routes: (shop) => {
    const basket = () =>
      sheet(
        shop.count
          ? `<b>Your Basket</b><table border="1">${each(shop.lines, (l) => `<tr><td>${l.name}</td><td>${l.quantity}</td><td>&euro;${l.price}.00</td></tr>`)}</table><form action="/cgi-bin/shop.pl"><input type="hidden" name="do" value="details"><input type="submit" value="Go to Checkout"></form>`
          : "Your basket is empty.",
      );
    return {
      "GET /": () =>
        sheet(`<p>Fáilte! We have made goatskin drums since 1984. See <a href="/drums.htm">the price list</a>.</p>`),
      "GET /drums.htm": () =>
        sheet(
          `<table>${each(shop.products, (p) => `<tr><td>${picture(p, 120)}</td><td><b>${p.name}</b><br>&euro;${p.price}.00<br><a href="/drum_${p.id}.htm">More details</a></td></tr>`)}</table>`,
        ),
      "GET /drum_:id.htm": ({ product: p }) =>
        sheet(
          `<h2>${p.name}</h2>${picture(p, 280)}<p>Tipper included. Price: <b>&euro;${p.price}.00</b></p><form method="post" action="/cgi-bin/shop.pl"><input type="hidden" name="code" value="${p.id}">Qty <input name="n" size="2" value="1"> <input type="submit" value="Add to Basket"></form>`,
        ),
      "POST /cgi-bin/shop.pl": ({ data }) => {
        shop.add(data.code, {}, data.n);
        return basket();
      },
      "GET /cgi-bin/shop.pl": ({ data }) =>
        data.do === "details" && shop.count
          ? shop.checkout(
              sheet(
                `<b>Delivery Details</b><form method="post" action="/cgi-bin/send.pl"><table>${inputs("table", { Name: "Your name", Addr1: "Address", Eircode: "Eircode", Email: "E-mail" })}</table><input type="submit" value="Send Order"></form>`,
              ),
            )
          : basket(),
      "POST /cgi-bin/send.pl": () => shop.order(sheet("Go raibh maith agat.")),
    };
  },
};
