import { catalog, each, picture, see, storefront } from "../kit/index.ts";

/** A hobbyist's price list with a button on each row, and no product pages. */
export default {
  expected: "works",
  products: catalog({
    ts1: ["Boxwood shuttle", 14],
    ts2: ["Yew shuttle with pick", 17.5],
    ts3: ["Picot gauge set", 6],
  }),
  solution: ["text=Price list", "[value='Put in basket']", "text=Go to the till", see("[name=name]")],
  routes: storefront({
    name: "Mavis’s Tatting Shuttles",
    locale: "en-GB",
    currency: "GBP",
    words: { cart: "Your basket", checkout: "Go to the till" },
    paths: { list: "/prices.htm", add: "/cgi-bin/basket.pl", cart: "/basket.htm", checkout: "/till.htm" },
    css: "body{background:#fff8ee;font-family:serif}",
    header: () =>
      `<center><font size="6">Mavis’s Tatting Shuttles</font><br>[ <a href="/">Home</a> | <a href="/prices.htm">Price list</a> | <a href="/basket.htm">Basket</a> ]</center>`,
    home: () =>
      "<p>Welcome! My husband turns the shuttles and I try every one before it goes in the post. Do have a look at the list.</p>",
    list: (s) =>
      `<table border="1">${each(s.shop.products, (p) => `<tr><td>${picture(p, 80)}</td><td><b>${p.name}</b></td><td>${s.price(p.price)}</td><td><form method="post" action="${s.paths.add}"><input type="hidden" name="id" value="${p.id}"><input type="submit" value="Put in basket"></form></td></tr>`)}</table>`,
    checkout: (s) =>
      `<h2>Where shall I send it?</h2><form method="post"><table>${s.fields("table")}</table><input type="submit" value="Send my order"></form>`,
  }),
};
