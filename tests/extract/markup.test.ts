import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readJsonLd } from "@/lib/extract/markup/json-ld";
import { parsePage } from "@/lib/extract/page";
import { readProduct } from "@/lib/extract/product";
import { ADD, cards, inspect, jsonLd, KETTLE_URL, linkedCard, shopPage } from "./pages";

const offer = (more = {}) => ({
  "@type": "Offer",
  price: "45.00",
  priceCurrency: "EUR",
  availability: "https://schema.org/InStock",
  ...more,
});
const kettle = (more = {}) => ({ "@type": "Product", name: "Kettle", sku: "K-1", offers: offer(), ...more });
const marked = (data, main = "<h1>Kettle</h1>", url = KETTLE_URL) =>
  inspect(shopPage(main, { head: jsonLd(data) }), url);

test("the public shape", () => {
  expect(readProduct(jsonLd(kettle()), KETTLE_URL)).toEqual({
    url: KETTLE_URL,
    name: "Kettle",
    price: "45.00",
    currency: "EUR",
    availability: "InStock",
    sku: "K-1",
    sources: { name: "json-ld", price: "json-ld", currency: "json-ld", availability: "json-ld", sku: "json-ld" },
  });
});

describe("JSON-LD", () => {
  const specification = (price, more = {}) => ({
    "@type": "UnitPriceSpecification",
    price,
    priceCurrency: "EUR",
    ...more,
  });
  const specified = (...list) => kettle({ offers: { availability: "InStock", priceSpecification: list } });
  const tray = { "@type": "Product", name: "Tray", url: "/products/tray", offers: offer({ price: "9.00" }) };

  test.each([
    [
      "a list price beside the active one",
      specified(specification("60.00", { priceType: "https://schema.org/ListPrice" }), specification("45.00")),
    ],
    [
      "a member's price",
      specified(specification("40.00", { validForMemberTier: { "@id": "#gold" } }), specification("45.00")),
    ],
    ["references in a graph", { "@graph": [offer({ "@id": "#offer" }), kettle({ offers: { "@id": "#offer" } })] }],
    ["the main entity of a page", { "@type": "ItemPage", mainEntity: kettle() }],
    ["an offer that holds its product", offer({ itemOffered: kettle({ offers: undefined }) })],
    [
      "a range",
      kettle({ offers: offer({ "@type": "AggregateOffer", price: undefined, lowPrice: "45.00", highPrice: "70.00" }) }),
    ],
    ["a related product first", [tray, kettle()]],
    ["a related product inside", kettle({ isRelatedTo: tray })],
    ["a review app's second block", [{ "@type": "Product", name: "Kettle", aggregateRating: {} }, kettle()]],
    [
      "odd spelling",
      {
        "@type": ["http://schema.org/product"],
        Name: "Kettle",
        Offers: [offer({ price: "45,00 €", priceCurrency: "eur", availability: "in stock" })],
      },
    ],
    [
      "a first variant that is sold out",
      {
        "@type": "ProductGroup",
        name: "Kettle",
        hasVariant: [kettle({ offers: offer({ price: "39.00", availability: "OutOfStock" }) }), kettle()],
      },
    ],
    [
      "variants that point to their group",
      [{ "@type": "ProductGroup", "@id": "#g", name: "Kettle" }, kettle({ name: "Red", isVariantOf: { "@id": "#g" } })],
    ],
  ])("%s", (_, data) => {
    expect(marked(data).structured).toMatchObject({
      name: "Kettle",
      price: "45.00",
      currency: "EUR",
      availability: "InStock",
    });
  });

  test("the address selects a variant", () => {
    const offers = [
      offer({ url: "?variant=1" }),
      offer({ url: "?variant=2", price: "55.00", sku: "K-2", availability: "OutOfStock" }),
    ];
    const { product, structured } = marked(
      kettle({ sku: undefined, offers }),
      "<h1>Kettle</h1>",
      `${KETTLE_URL}?variant=2`,
    );
    expect(product).toMatchObject({ price: "55.00", sku: "K-2", availability: "OutOfStock" });
    expect(structured.variants).toHaveLength(2);
  });

  test("a price of zero is not readable", () => {
    const { product, structured } = marked(
      kettle({ offers: offer({ price: "0.00" }) }),
      "<h1>Kettle</h1><p>Ask for a quote</p>",
    );
    expect([product.price, structured.written.price]).toEqual([null, "0.00"]);
  });

  test("a symbol is not an ISO currency", () => {
    expect(marked(kettle({ offers: offer({ priceCurrency: "€" }) })).structured.currency).toBeNull();
  });

  const valid = JSON.stringify(kettle({ description: "TEXT" }));
  test.each([
    ["a raw line break", valid.replace("TEXT", "one\ntwo")],
    ["a trailing comma", valid.replace(/}$/, ",}")],
    ["a bare quote", valid.replace("TEXT", 'the 12" model')],
    ["a CDATA wrapper", `//<![CDATA[\n${valid}\n//]]>`],
    ["escaped quotes", valid.replaceAll('"', "&quot;")],
    ["a missing brace", valid.slice(0, -1)],
  ])("%s is read, and reported as malformed", (_, block) => {
    const { product, malformedBlocks } = marked(block);
    expect(product.price).toBe("45.00");
    expect(malformedBlocks).toMatchObject([{ recovered: true }]);
  });

  test("another product's markup is not this page's", () => {
    const { product, structured, schemaTypes } = marked(tray, `<h1>Kettle</h1><p>€45.00</p>${ADD}`);
    expect([structured, product.price, product.sources.price]).toEqual([null, "45.00", "page"]);
    expect(schemaTypes).toEqual(["Product", "Offer"]);
  });

  test("entities and tags in strings become text", () => {
    expect(
      marked(kettle({ name: "Kettle &amp; Lid", description: "<p>Steel</p><p>1 l</p>" })).structured,
    ).toMatchObject({ name: "Kettle & Lid", description: "Steel 1 l" });
  });

  test("any JSON can be read", () => {
    fc.assert(
      fc.property(
        fc.jsonValue(),
        fc.jsonValue(),
        (offers, hasVariant) => marked(kettle({ offers, hasVariant })).product?.name === "Kettle",
      ),
    );
  });

  test("a page's repairs are limited as a whole, and a small block is still repaired after large ones", () => {
    const block = (json) => `<script type="application/ld+json">${json}</script>`;
    const large = block(`{"name": "${"a".repeat(90_000)}",}`);
    const { malformed } = readJsonLd(parsePage(large.repeat(30) + block('{"name": "Kettle",}'), KETTLE_URL));
    expect(malformed.map(({ recovered }) => recovered)).toEqual([true, ...Array(29).fill(false), true]);
  });

  test("references that fan out or loop end", () => {
    const many = (id) => Array.from({ length: 2000 }, () => ({ "@id": id }));
    const graph = [
      kettle({ "@id": "#k", hasVariant: many("#k"), offers: many("#o") }),
      offer({ "@id": "#o", offers: many("#o") }),
    ];
    expect(marked({ "@graph": graph }).product?.name).toBe("Kettle");
  });
});

test("microdata keeps each property with its own item", () => {
  const { product, brand } = inspect(
    shopPage(`<div itemscope itemtype="https://schema.org/Product">
      <p itemprop="brand" itemscope itemtype="https://schema.org/Brand"><span itemprop="name">Hearth</span></p>
      <h1 itemprop="name">Kettle</h1>
      <div itemprop="offers" itemscope itemtype="https://schema.org/Offer"><span itemprop="price">1.045,00</span>
      <meta itemprop="priceCurrency" content="EUR"><link itemprop="availability" href="https://schema.org/PreOrder"></div></div>`),
  );
  expect(product).toMatchObject({
    name: "Kettle",
    price: "1045.00",
    availability: "PreOrder",
    sources: { price: "microdata" },
  });
  expect(brand).toBe("Hearth");
});

test("Open Graph is the fallback", () => {
  const head = Object.entries({
    "og:type": "product",
    "product:price:amount": "45,00",
    "product:price:currency": "EUR",
    "og:availability": "oos",
  })
    .map(([property, content]) => `<meta property="${property}" content="${content}">`)
    .join("");
  const { product, structured } = inspect(shopPage("<h1>Kettle</h1>", { head }));
  expect(structured).toBeNull();
  expect(product).toMatchObject({
    price: "45.00",
    availability: "OutOfStock",
    sources: { name: "page", price: "open-graph" },
  });
});

describe("where markup and page disagree", () => {
  test("a struck-out price is not the one to pay", () => {
    const { product, structured } = marked(kettle(), `<h1>Kettle</h1><p><s>€45.00</s> €36.00</p>${ADD}`);
    expect([product.price, product.sources.price, structured.price]).toEqual(["36.00", "page", "45.00"]);
  });

  test("a price in another currency does not overrule it", () => {
    expect(marked(kettle(), `<h1>Kettle</h1><p class="price">£39.00</p>${ADD}`).product.price).toBe("45.00");
  });

  test("a sold-out offer stands, unless the page has other variants to add", () => {
    const soldOut = kettle({ offers: offer({ availability: "OutOfStock" }) });
    const sizes = "<select><option disabled>S<option>M<option>L</select>";
    expect(marked(soldOut, `<h1>Kettle</h1>${ADD}`).product.availability).toBe("OutOfStock");
    expect(marked(soldOut, `<h1>Kettle</h1>${sizes}${ADD}`).product.availability).toBe("InStock");
  });
});

test.each([
  ["listed products", { "@type": "ItemList", itemListElement: [{ "@type": "ListItem", item: kettle() }] }],
  ["its first product", kettle()],
  ["several products", ["Mug", "Tray"].map((name) => kettle({ name }))],
  [
    "itself as one product",
    { "@type": "Product", name: "Kitchen", offers: { "@type": "AggregateOffer", lowPrice: 11, priceCurrency: "USD" } },
  ],
])("a category that marks up %s is no product page", (_, data) => {
  const html = shopPage(`<h1>Kitchen</h1><div>${cards(linkedCard)}</div>`, { head: jsonLd(data), title: "Kitchen" });
  expect(readProduct(html, "https://shop.example/kitchen")).toBeNull();
});

test("a review of a product is not its page", () => {
  const head = jsonLd([{ "@type": "BlogPosting" }, kettle()]);
  expect(
    readProduct(
      shopPage("<h1>Kettle, a year on</h1><p>It still whistles.</p>", { head }),
      "https://shop.example/a-year-on",
    ),
  ).toBeNull();
});
