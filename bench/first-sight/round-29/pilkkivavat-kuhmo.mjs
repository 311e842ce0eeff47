import { catalog, redirect, script, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  products: [
    { id: "kaira", name: "Jääkaira 150 mm", price: 89, soldOut: true },
    ...catalog({ ahvenvapa: ["Pilkkivapa Ahven", 19.9], sohjokauha: ["Sohjokauha", 8.5] }),
  ],
  solution: [
    "[data-dropdown-toggle]",
    "#valikko a",
    "article:has-text('Ahven') a",
    "#buy button",
    "main a:has-text('Siirry kassalle')",
    see("#f-street"),
  ],
  routes: storefront({
    name: "Kuhmon Pilkki",
    locale: "fi-FI",
    currency: "EUR",
    paths: { list: "/category/4/talvikalastus", cart: "/ostoskori" },
    head: stylesheet("flowbite/dist/flowbite.min.css") + script("flowbite/dist/flowbite.min.js"),
    header: (site) =>
      `<header><a href="/" class="text-2xl font-bold">Kuhmon Pilkki</a><button data-dropdown-toggle="valikko">Tuoteryhmät ▾</button><ul id="valikko" class="hidden z-10 bg-white shadow p-4"><li><a href="${site.paths.list}">Talvikalastus</a></li><li><a href="/info/delivery">Toimitusehdot</a></li></ul><a href="/ostoskori">${site.shop.count} kpl, ${site.price(site.shop.total)}</a></header>`,
    home: () =>
      `<h1 class="text-4xl">Jäät kantavat taas</h1><p>Myymälämme palvelee arkisin 9–17, verkkokauppa aina.</p>`,
    buy: (product, site) =>
      product.soldOut
        ? `<p>Tilapäisesti loppu</p><form method="post" action="/saatavuus"><input type="email" name="email" placeholder="Sähköposti" required><button>Ilmoita, kun saatavilla</button></form>`
        : site.addForm(
            product,
            `<button class="bg-blue-700 text-white rounded-lg px-5 py-2.5">Lisää ostoskoriin</button>`,
          ),
    routes: (site) => ({ "POST /saatavuus": () => site.shop.sent("stock alert", redirect("/")) }),
  }),
};
