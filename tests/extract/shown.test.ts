import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parsePage } from "@/lib/extract/page";
import { readProduct } from "@/lib/extract/product";
import { findChosenPrice } from "@/lib/extract/shown/shown-price";
import { ADD, cards, inspect, KETTLE_URL, linkedCard, shopPage } from "./pages";

const FLAT_URL = "https://shop.example/kettle";
const read = (main, options = {}, url = FLAT_URL) => readProduct(shopPage(main, options), url);

describe("the price that a shopper would pay", () => {
  test.each([
    ["after a struck-out price", "<del>$60.00</del> <ins>$45.00</ins>"],
    ["before a struck-out price", "<span>$45.00</span><s>$60.00</s>"],
    ["beside a higher one that only CSS strikes", "<span>$60.00</span><span>$45.00</span>"],
    ["among was and save", "<p>Was $60.00</p><p>Save $15.00</p><p>Now $45.00</p>"],
    ["after a shipping note", "<p>Free delivery over $35.00</p><p>$45.00</p>"],
    ["before instalments", "<p>$45.00</p><p>or 4 payments of $11.25</p>"],
    ["before a subscription", "<p>$45.00</p><p>Subscribe and save</p><p>$38.00</p>"],
    ["before a price per unit", "<p>45,00 €</p><p>30,00 € / kg</p>"],
    ["with tax", "<p>£37.50 ex VAT</p><p>£45.00 inc VAT</p>"],
    ["with tax, and a note on shipping", "<p>45,00 € inkl. MwSt., zzgl. 4,90 € Versand</p>"],
    ["with free shipping", "<p>$45.00 Free shipping</p>"],
    ["with raised cents", "<p><sup>$</sup><span>45</span><sup>00</sup></p>"],
    ["with raised cents after the symbol", "<p><span>45</span><sup>€00</sup></p>"],
    ["after an old price with no currency", "<p><span>statt 60.00</span><span>CHF 45.00</span></p>"],
    ["in blocks", "<div><div>45</div><div>,00</div><div>€</div></div>"],
    ["the low end of a range", "<p>$45.00 – $70.00</p>"],
    ["not a surcharge", "<label><input type=checkbox> Engraving +$5.00</label><p>$45.00</p>"],
    ["not a hidden one", '<p style="display:none">$39.00</p><p>$45.00</p>'],
    ["after a marked-down one", "<p>$60.00 -25%</p><p>$45.00</p>"],
    ["with a currency that CSS draws", '<p class="price">45.00</p>'],
    ["after a rating", "<p><span>4.8</span> <span>120</span></p><p>$45.00</p>"],
    ["after a review count on its line", "<p><span>12</span> <span>450,00 €</span></p>", "450.00"],
    [
      "labelled for screen readers",
      "<div><span>Regular price</span><s>$60.00</s><span>Sale price</span><span>$45.00 USD</span></div>",
    ],
  ])("%s", (_, prices, price = "45.00") => {
    expect(read(`<h1>Kettle</h1>${prices}${ADD}`)?.price).toBe(price);
  });

  test("is quoted as it is spelled", () => {
    expect(inspect(shopPage(`<h1>Kettle</h1><p>1.045,00&nbsp;€</p>${ADD}`)).shown.price).toEqual({
      amount: "1045.00",
      currency: "EUR",
      symbol: "€",
      text: "1.045,00\u00a0€",
    });
  });

  test("is not that of a related product, even one that comes first", () => {
    expect(read(`<div>${cards(linkedCard)}</div><div><h1>Kettle</h1><p>$45.00</p>${ADD}</div>`)).toMatchObject({
      name: "Kettle",
      price: "45.00",
    });
  });

  test("follows the browser's hints on a rendered page", () => {
    const main = `<h1>Kettle</h1><p data-rendered-hidden>$30.00</p><p data-rendered-struck>$40.00</p>
      <p data-rendered-size="12">$5.00</p><p class="hidden old-price" data-rendered-size="28">$45.00</p><div data-rendered-control>🛒</div>`;
    expect(read(main, { rendered: true })?.price).toBe("45.00");
  });
});

describe("a product page with no markup", () => {
  test.each([
    ["an h2 under the shop's h1", `<h1><a href="/">Hearth</a></h1><h2>Kettle</h2><p>$45.00</p>${ADD}`],
    ["a name in a div", `<div>Kettle</div><div>$45.00</div><div>Add to bag</div>`],
    ["an icon for a button", "<h1>Kettle</h1><p>$45.00</p><button><svg></svg></button>"],
    [
      "a language that we have no words for",
      "<h1>Kettle</h1><p>45,00 €</p><form method=post><button>Ielikt grozā</button></form>",
    ],
    ["a header of its own", `<article><header><h1>Kettle</h1><p>$45.00</p></header><footer>${ADD}</footer></article>`],
    [
      "a long story before the price",
      `<h1>Kettle</h1><p>${"Spun from one sheet of steel. ".repeat(150)}</p><p>$45.00</p>${ADD}`,
    ],
    ["content streamed in a hidden block", `<div hidden id="S:1"><h1>Kettle</h1><p>$45.00</p>${ADD}</div>`],
    [
      "pictured variants with prices",
      `<h1>Kettle</h1><div><label><img src=a>Red $45.00</label><label><img src=b>Blue $49.00</label></div>${ADD}`,
    ],
    [
      "a brand's logo beside the price",
      `<h1>Kettle</h1><div><a href="/brands/hearth"><img src=a></a><p>$45.00</p>${ADD}</div>`,
    ],
  ])("with %s", (_, main) => {
    expect(read(main)).toMatchObject({ name: "Kettle", price: "45.00", sources: { price: "page" } });
  });

  test("in an app whose title never changes", () => {
    expect(read(`<h2>Kettle</h2><p>$45.00</p>${ADD}`, { title: "Hearth" }, "https://shop.example/#/item/3")?.name).toBe(
      "Kettle",
    );
  });

  test("in an app whose name is the h1 and the title", () => {
    expect(read(`<h1>Hearth</h1><div><h2>Kettle</h2><p>$45.00</p>${ADD}</div>`, { title: "Hearth" })?.name).toBe(
      "Kettle",
    );
  });

  test.each([
    ["in an app with one address", `<div><h2>Kettle</h2><p>$45.00</p>${ADD}</div>`],
    [
      "in a modal over a grid",
      `<h1>Kitchen</h1><div>${cards(linkedCard)}</div><div role="dialog" data-rendered-modal><h2>Kettle</h2><p>$45.00</p>${ADD}</div>`,
    ],
    ["in a frame under the outer page's heading", `<h1>Shop</h1><div><h2>Kettle</h2><p>$45.00</p>${ADD}</div>`],
  ])("rendered %s", (_, main) => {
    expect(read(main, { title: "Shop", rendered: true }, "https://shop.example/")).toMatchObject({
      name: "Kettle",
      price: "45.00",
    });
  });

  test("as the home page of a one-product store", () => {
    expect(read(`<h1>Kettle</h1><p>$45.00</p>${ADD}`, {}, "https://shop.example/")?.name).toBe("Kettle");
  });

  test.each([
    "<p>SKU: K-100</p>",
    "<dl><dt>Artikelnummer</dt><dd>K-100</dd></dl>",
    '<span class="sku">K-100</span>',
    "<p>Réf. K-100</p>",
  ])("gives its SKU from %s", (sku) => {
    expect(read(`<h1>Kettle</h1><p>$45.00</p>${ADD}${sku}`)?.sku).toBe("K-100");
  });

  test("is read alike whatever its class names", () => {
    fc.assert(
      fc.property(fc.array(fc.stringMatching(/^[a-z][a-z0-9]{5}$/), { minLength: 1 }), (names) => {
        let next = 0;
        const html = shopPage(
          `<div><h1>Kettle</h1><p><s>$60.00</s> <b>$45.00</b></p>${ADD}</div><div>${cards(linkedCard)}</div>`,
        );
        const scrambled = html.replace(
          /<(div|p|b|h1|button)>/g,
          (_, tag) => `<${tag} class="${names[next++ % names.length]}">`,
        );
        expect(readProduct(scrambled, FLAT_URL)).toEqual(readProduct(html, FLAT_URL));
      }),
      { numRuns: 30 },
    );
  });
});

test.each([
  ["OutOfStock", "<button disabled>Sold out</button>"],
  ["OutOfStock", "<p>Leider ausverkauft</p>"],
  ["OutOfStock", "<button>Notify me when available</button>"],
  ["OutOfStock", `<p>Out of stock</p>${ADD}`],
  ["OutOfStock", "<p>在庫切れ</p><button disabled>カートに入れる</button>"],
  ["InStock", `<select><option>S – sold out<option>M</select>${ADD}`],
  ["InStock", `<button disabled>S (sold out)</button><button>M</button>${ADD}`],
  ["InStock", `<span class="badge">Sold out</span>${ADD}`],
  ["InStock", `<p>Pickup currently unavailable</p>${ADD}`],
  ["InStock", `${ADD}<h2>You may also like</h2><div><a href="/mug">Mug</a> Sold out</div>`],
  ["InStock", "<button disabled>Add to cart</button>"],
  ["PreOrder", "<button>Pre-order</button>"],
])("stock is %s with %s", (availability, rest) => {
  expect(read(`<h1>Kettle</h1><p>$45.00</p>${rest}`)?.availability).toBe(availability);
});

describe("not a product page", () => {
  const plainCard = (name, price) => `<div><h2>${name}</h2><p>${price}</p>${ADD}</div>`;
  test.each([
    ["a grid with quick-add buttons", `<h1>Kitchen</h1><div>${cards(linkedCard)}</div>`],
    [
      "a grid with a price filter",
      `<h1>Kitchen</h1><p class="price">$0 – $100</p><button>Filter</button><div>${cards(linkedCard)}</div>`,
    ],
    [
      "a grid under facets and a sort button",
      `<h1>Kitchen</h1><p>${"All that a kitchen needs. ".repeat(8)}</p><p>$9.50</p><p>$42.00</p><label>Out of stock</label><p>Sort by</p><button><svg></svg></button><div>${cards(linkedCard)}</div>`,
    ],
    ["an empty list under an announcement bar", '<h1>Kitchen</h1><div aria-busy="true"></div><button>More</button>'],
    ["a grid with one product", `<h1>Kitchen</h1><div>${linkedCard("Mug", "$9.00")}</div>`],
    ["a grid whose cards are not links", `<h1>Kitchen</h1><div>${cards(plainCard)}</div>`],
    ["a grid with no heading of its own", `<div>${cards(plainCard)}</div>`],
    [
      "a grid of bare divs",
      `<h1>Kitchen</h1><div>${cards((name, price) => `<div><div>${name}</div><div>${price}</div><button>Add to cart</button></div>`)}</div>`,
    ],
    [
      "a table of products",
      `<h1>Kitchen</h1><table>${cards((name, price) => `<tr><td>${name}<td>${price}<td>${ADD}`)}</table>`,
    ],
    [
      "a plain list",
      `<h1>Kitchen</h1><ul>${cards((name, price) => `<li><a href="/${name}">${name}</a> ${price}</li>`)}<li>Sold out</ul>`,
    ],
    [
      "a home page with a featured product",
      `<h1>Welcome</h1><section><h2>Kettle</h2><p>$45.00</p>${ADD}</section>`,
      "/",
    ],
    ["a cart", "<h1>Your cart</h1><p>Kettle $45.00</p><button>Remove</button><button>Buy now</button>", "/c"],
    [
      "an article",
      "<h1>Kitchen</h1><p>Buy a scale first: $20.00 is plenty.</p><form><textarea></textarea><button>Add comment</button></form>",
    ],
    ["a page on delivery", "<h1>Kitchen</h1><p>Standard</p><p>$4.95</p>", "/delivery"],
  ])("%s", (_, main, path = "/kitchen") => {
    expect(read(main, { title: "Kitchen – Hearth" }, `https://shop.example${path}`)).toBeNull();
  });
});

describe("odd input", () => {
  const html = shopPage(`<h1>Théière</h1><p>45,00 €</p>${ADD}`, { title: "Théière" });

  test.each([
    ["UTF-16", Buffer.from(`\ufeff${html}`, "utf16le")],
    ["windows-1252", Buffer.from(html.replace("€", "\x80"), "latin1")],
    ["capital tags and lone CRs", html.replace(/<\/?\w+/g, (tag) => tag.toUpperCase()).replaceAll("\n", "\r")],
  ])("a page saved as %s", (_, saved) => {
    expect(readProduct(saved, KETTLE_URL)).toMatchObject({ name: "Théière", price: "45.00", currency: "EUR" });
  });

  test.each(["<div>", "<b itemscope itemprop=a>", "<svg><a href=/x>", "<table><tr><td>$1 "])(
    "12,000 unclosed %s",
    (opening) => {
      expect(readProduct(html + opening.repeat(12_000), KETTLE_URL)?.price).toBe("45.00");
    },
  );

  test("any part of a page can be read, at any address", () => {
    fc.assert(
      fc.property(fc.nat(html.length), fc.nat(html.length), fc.string(), (from, to, url) => {
        expect([undefined, url]).toContain(readProduct(html.slice(0, from) + html.slice(to), url)?.url);
      }),
    );
  });
});

test.each([
  ["<p>$15.00 – $20.00</p><div><p>$18.00</p></div>", "18.00"],
  ["<p>$15.00 – $20.00</p>", undefined],
  ["<p>$15.00</p>", "15.00"],
])("the chosen variant's price is no end of a range: %s", (prices, amount) => {
  const page = parsePage(shopPage(`<h1>Kettle</h1>${prices}${ADD}`), KETTLE_URL);
  expect(findChosenPrice(page)?.amount).toBe(amount);
});
