import { catalog, each, inputs, money, page, picture, redirect, see, status } from "../kit/index.ts";

const sheet = (title, body) =>
  page({
    title,
    body: `<center><h1>Maureen's Tatting Corner</h1><a href="/">Home</a> | <a href="/pricelist.htm">Price List</a> | <a href="/cgi-bin/basket.pl">View Basket</a><hr>${body}</center>`,
  });

export default {
  expected: "works",
  products: catalog({
    S1: ["Bone effect shuttle", 4.5],
    S2: ["Rosewood shuttle with pick", 11],
    G1: ["Picot gauges, set of 6", 3.75],
  }),
  solution: ["text=Price List", "input[type=image]", "[value='Go to Payments']", see("[name=surname]")],
  routes: (shop) => {
    const pounds = money("en-GB", "GBP");
    return {
      "GET /": () =>
        sheet(
          "Maureen's Tatting Corner",
          `<p>Welcome! I have been tatting since 1974. Everything I sell is on my <a href="/pricelist.htm">list</a>. Post goes Tuesdays and Fridays.</p>`,
        ),
      "GET /pricelist.htm": () =>
        sheet(
          "Price List",
          `<table border="1" cellpadding="8">${each(shop.products, (p) => `<tr><td>${picture(p, 90)}</td><td><b>${p.name}</b></td><td>${pounds(p.price)}</td><td><form method="post" action="/cgi-bin/basket.pl"><input type="hidden" name="item" value="${p.id}"><input type="image" src="/buy.svg" alt="Add to Basket"></form></td></tr>`)}</table>`,
        ),
      "GET /buy.svg": () =>
        status(
          200,
          `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="28"><rect width="120" height="28" fill="#fc6"/><text x="12" y="19">Add to Basket</text></svg>`,
          "image/svg+xml",
        ),
      "POST /cgi-bin/basket.pl": ({ data }) => {
        shop.add(data.item);
        return redirect("/cgi-bin/basket.pl");
      },
      "GET /cgi-bin/basket.pl": () =>
        sheet(
          "Your Basket",
          shop.count
            ? `<h2>Your Basket</h2>${each(shop.lines, (l) => `<p>${l.quantity} x ${l.name} ${pounds(l.price)}</p>`)}<p>Total ${pounds(shop.total)}</p><form action="/cgi-bin/pay.pl"><input type="submit" value="Go to Payments"></form>`
            : "Your basket is empty.",
        ),
      "GET /cgi-bin/pay.pl": () =>
        shop.checkout(
          sheet(
            "Your Details",
            `<form method="post"><table>${inputs("table", { surname: "Name", addr: "Address", pc: "Postcode", mail: "Email" })}</table><input type="submit" value="Send Order"></form>`,
          ),
        ),
      "POST /cgi-bin/pay.pl": () => shop.order(sheet("Thank you", "Thank you for your order.")),
    };
  },
};
