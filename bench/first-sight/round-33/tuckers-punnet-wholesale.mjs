import { catalog, each, see, storefront, stylesheet } from "../kit/index.ts";

export default {
  expected: "works",
  minimumQuantity: 6,
  products: catalog({
    "pulp-250": ["Pulp punnets 250 g, sleeve of 50", 7.2],
    "pulp-500": ["Pulp punnets 500 g, sleeve of 50", 9.6],
    "chip-2kg": ["Chip baskets 2 kg, bundle of 10", 11.4],
  }),
  solution: ["td a", "#buy button", "text=Next: delivery details", see("#f-street")],
  routes: storefront({
    name: "Tucker’s Growers’ Packaging",
    locale: "en-AU",
    currency: "AUD",
    words: { cart: "Order pad", checkout: "Next: delivery details" },
    head: stylesheet("@picocss/pico/css/pico.min.css"),
    home: (s) =>
      `<h1>Season price list</h1><p>No account needed. Everything ships in cartons of six.</p><table><thead><tr><th>Item</th><th>Ex GST</th><th>Min.</th></tr></thead>${each(s.shop.products, (p) => `<tr><td><a href="${s.link(p)}">${p.name}</a></td><td>${s.price(p.price)}</td><td>6</td></tr>`)}</table>`,
    buy: (p, s) =>
      s.addForm(
        p,
        `<label>Quantity (minimum 6)<input type="number" name="quantity" value="6" min="6" step="6" required></label><button>Add to order</button>`,
      ),
  }),
};
