import { catalog, each, fill, picture, redirect, see, storefront } from "../kit/index.ts";

const list = (site) =>
  `<center><h2>Price List</h2><p>Type how many you want, then press the button. Thanks, Walt.</p><form method="post" action="/cgi-bin/basket.pl"><table border="2"><tr><th>Item</th><th>Price</th><th>Qty</th></tr>${each(site.shop.products, (product) => `<tr><td>${picture(product, 60)} <b>${product.name}</b></td><td>${site.price(product.price)}</td><td><input name="${product.id}" size="2" value="0"></td></tr>`)}</table><input type="submit" value="Put these in my basket"> <input type="reset"></form></center>`;

export default {
  expected: "works",
  products: catalog({
    ash: ["Ash snath, adjustable", 64],
    hickory: ["Hickory snath, curved", 78],
    grips: ["Spare grips, pair", 14],
  }),
  solution: [
    fill("input[name=ash]", "1"),
    "input[type=submit]",
    "text=Go on to shipping details",
    see("input[name=street]"),
  ],
  routes: storefront({
    name: "Walt's Snaths",
    locale: "en-US",
    currency: "USD",
    css: "body{font-family:serif;background:#ffe}",
    paths: { list: "/prices.html", cart: "/cgi-bin/basket.pl", checkout: "/cgi-bin/ship.pl" },
    header: () =>
      `<center><h1>Walt's Snaths</h1>[ <a href="/">Home</a> | <a href="/prices.html">Price List</a> | <a href="/cgi-bin/basket.pl">Basket</a> ]</center>`,
    home: list,
    list,
    cart: (site) => `${site.lines()}<a href="/cgi-bin/ship.pl">Go on to shipping details</a>`,
    checkout: (site) =>
      `<h2>Where shall I send it?</h2><form method="post"><table>${site.fields("table")}</table><input type="submit" value="Send my order"></form>`,
    routes: (site) => ({
      "POST /cgi-bin/basket.pl": ({ data }) => {
        for (const { id } of site.shop.products) if (Number(data[id]) > 0) site.shop.add(id, {}, data[id]);
        return redirect(site.paths.cart);
      },
    }),
  }),
};
