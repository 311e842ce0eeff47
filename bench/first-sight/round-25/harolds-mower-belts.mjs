import { catalog, each, see, storefront } from "../kit/index.ts";

export default {
  expected: "works",
  products: catalog({ A38: ["Drive belt A38", 8.4], Z21: ["Cutter belt Z21", 6.75], SPZ9: ["Clutch belt SPZ9", 11.2] }),
  solution: ["text=Price list", 'input[value="Buy"]', 'input[value^="Go to"]', see("[name=street]")],
  routes: storefront({
    name: "Harold’s Mower Belts",
    locale: "en-GB",
    currency: "GBP",
    paths: {
      list: "/pricelist.htm",
      product: "/parts/:id.htm",
      add: "/cgi-bin/basket.pl",
      cart: "/cgi-bin/view.pl",
      checkout: "/cgi-bin/till.pl",
    },
    words: { cart: "Your basket", shop: "Price list" },
    css: "body{background:#ffffe0;font-family:serif}",
    header: () =>
      `<center><font size="6" color="green">Harold’s Mower Belts</font><br>[ <a href="/">Home</a> | <a href="/pricelist.htm">Price list</a> | <a href="/cgi-bin/view.pl">View basket</a> ]</center><hr>`,
    home: () =>
      `<center><p>Belts for old cylinder mowers, posted daily from Diss.</p><p>Please measure your old belt BEFORE ordering.</p></center>`,
    list: (s) =>
      `<table border="1"><tr><th>Part</th><th>Description</th><th>Each</th><th>Qty</th></tr>${each(s.shop.products, (p) => `<tr><td>${p.id}</td><td>${p.name}</td><td>${s.price(p.price)}</td><td><form method="post" action="${s.paths.add}"><input type="hidden" name="id" value="${p.id}"><input name="quantity" size="2" value="1"> <input type="submit" value="Buy"></form></td></tr>`)}</table>`,
    cart: (s) =>
      `${s.lines()}<input type="button" value="&lt;&lt; Keep shopping" onclick="history.back()"> <input type="button" value="Go to checkout &gt;&gt;" onclick="location='/cgi-bin/till.pl'">`,
    checkout: (s) =>
      `<h2>Where shall we send it?</h2><form method="post"><table>${s.fields("table")}</table><input type="submit" value="Send order"><input type="reset"></form>`,
  }),
};
