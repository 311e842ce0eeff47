// A hand-made Czech shop with Bootstrap and Select2: products are rows of a price list, and the add is a GET link.
import { catalog, each, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  solution: ["text=Ceník", "td a", "a[title='Vložit do košíku']", "text=Přejít k objednávce", see("[name=street]")],
  products: catalog({
    4410: ["Lokomotiva T 478 Bardotka, H0", 4290],
    4411: ["Osobní vůz Bam, H0", 980],
    4412: ["Výhybka levá 15°", 415],
  }),
  routes: storefront({
    name: "Modelová železnice",
    locale: "cs-CZ",
    currency: "CZK",
    head:
      stylesheet("bootstrap/dist/css/bootstrap.min.css") +
      script("jquery/dist/jquery.min.js") +
      script("select2/dist/js/select2.min.js") +
      stylesheet("select2/dist/css/select2.min.css"),
    paths: { list: "/cenik.php", product: "/zbozi-:id.htm", cart: "/kosik.php", checkout: "/objednavka.php" },
    words: { shop: "Ceník" },
    home: () =>
      `<h1>Vítejte na našich stránkách</h1><p>Prodejna je otevřena út–pá 10–17 h. Zboží zasíláme i na dobírku.</p>`,
    list: (s) =>
      `<table class="table table-striped"><tr><th>Kód<th>Název<th>Cena s DPH</tr>${each(s.shop.products, (p) => `<tr><td>${p.id}<td><a href="${s.link(p)}">${p.name}</a><td>${p.price},- Kč`)}</table>`,
    buy: (p) =>
      `<p>Dostupnost: skladem</p><a class="btn btn-success" rel="nofollow" title="Vložit do košíku" href="/kosik.php?pridat=${p.id}">Koupit</a>`,
    cart: (s) =>
      `${s.lines()}<p>Země doručení <select id="zeme"><option>Česká republika<option>Slovensko</select></p><a class="btn btn-light" href="/kosik.php?vysypat=1">Vysypat košík</a> <a class="btn btn-success" href="/objednavka.php">Přejít k objednávce</a><script>$("#zeme").select2()</script>`,
    routes: (s) => ({
      "GET /kosik.php": ({ data }) => {
        if (data.pridat) s.shop.add(data.pridat);
        if (data.vysypat) s.shop.lines.length = 0;
        return data.pridat || data.vysypat ? redirect("/kosik.php") : s.cartPage();
      },
    }),
  }),
};
