import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bareEntry } from "@/lib/engine/deep/catalog";
import { sampleOrder } from "@/lib/engine/deep/sample";
import { parsePage } from "@/lib/extract/page";
import { readShopifyFeed, readWooFeed } from "@/lib/extract/product-feeds";
import { productKey } from "@/lib/extract/product-key";
import { findTopicLink } from "@/lib/traces/topic-links";

const SHOP = "https://shop.example";

describe("a platform's feed", () => {
  it("gives Shopify's variants with their ids, and leaves out a damaged entry", () => {
    const variants = [
      { id: 11, option1: "S", price: "40.00", available: false, sku: "" },
      { id: 12, option1: "M", price: "42.00", available: true, sku: "AP-M" },
    ];
    const products = [
      { id: 1, title: "Apron", handle: "apron", product_type: "Linen", options: [{ name: "Size" }], variants },
      { id: 2 },
    ];
    expect(readShopifyFeed(JSON.stringify({ products }), `${SHOP}/products.json`)).toMatchObject([
      {
        url: `${SHOP}/products/apron`,
        category: "Linen",
        price: "42.00",
        options: [{ name: "Size", values: ["S", "M"], sold_out: ["S"] }],
        variants: [
          { id: "11", sku: null },
          { id: "12", options: { Size: "M" }, available: true },
        ],
      },
    ]);
  });

  it.each([
    ["1250", 2, "12.50"],
    ["1250", 0, "1250"],
  ])("reads WooCommerce's price of %s with %i places as %s", (price, places, amount) => {
    const product = {
      id: 5,
      name: "Salt &amp; Pepper",
      permalink: `${SHOP}/product/salt/`,
      prices: { price, currency_code: "EUR", currency_minor_unit: places },
      attributes: [{ name: "Colour", terms: [{ name: "Sea Green", slug: "sea-green" }] }],
      variations: [{ id: 6, attributes: [{ name: "Colour", value: "sea-green" }] }],
    };
    expect(readWooFeed(JSON.stringify([product]), SHOP)).toMatchObject([
      { name: "Salt & Pepper", price: amount, variants: [{ id: "6", options: { Colour: "Sea Green" } }] },
    ]);
  });

  it("is empty for anything else", () => {
    fc.assert(
      fc.property(
        fc.oneof(fc.json(), fc.string()),
        (text) => [...readShopifyFeed(text, SHOP), ...readWooFeed(text, SHOP)].length === 0,
      ),
    );
  });
});

describe("the sample", () => {
  const catalog = Array.from({ length: 36 }, (_, place) =>
    bareEntry(`${SHOP}/products/${place}`, "links", place < 30 ? "big" : `small ${place % 3}`),
  );

  it("is the same for a seed in whatever order the store lists its products, with categories taking turns", () => {
    fc.assert(
      fc.property(fc.nat(), (seed) => {
        const order = sampleOrder(catalog, seed);
        expect(sampleOrder(catalog.toReversed(), seed)).toEqual(order);
        expect(order.slice(0, 8).filter(({ category }) => category === "big")).toHaveLength(2);
      }),
      { numRuns: 30 },
    );
  });

  it("differs between seeds", () => {
    expect(sampleOrder(catalog, 1).slice(0, 12)).not.toEqual(sampleOrder(catalog, 2).slice(0, 12));
  });

  it("takes one product's addresses for one, and no two products'", () => {
    expect(productKey(`${SHOP}/collections/new/products/mug/?variant=3`)).toBe(productKey(`${SHOP}/products/mug`));
    const others = ["/item.php?id=1", "/item.php?id=2", "/#/item/1", "/#/item/2"];
    expect(new Set(others.map((path) => productKey(SHOP + path))).size).toBe(4);
  });
});

describe("links to a store's policies", () => {
  const linkFor = (links, topic) => findTopicLink([parsePage(`<footer>${links}</footer>`, `${SHOP}/`)], topic);

  it.each([
    ["Shipping & Delivery", "Refund policy", "Contact us"],
    ["Versandkosten", "Widerrufsbelehrung", "Impressum"],
    ["Livraison", "Retours et remboursements", "Nous contacter"],
    ["Envíos", "Cambios y devoluciones", "Contacto"],
    ["Spedizioni", "Resi e rimborsi", "Contatti"],
    ["Política de frete", "Trocas e devoluções", "Fale conosco"],
    ["Verzending", "Retourneren", "Contact"],
    ["Frakt och leverans", "Ångerrätt", "Kontakta oss"],
    ["Fragt", "Fortrydelsesret", "Kontakt os"],
    ["Dostawa", "Zwroty i reklamacje", "Kontakt"],
    ["Kargo ve Teslimat", "İade Koşulları", "İletişim"],
    ["Доставка и оплата", "Возврат товара", "Контакты"],
    ["سياسة الشحن", "سياسة الاسترجاع", "اتصل بنا"],
    ["配送について", "返品について", "お問い合わせ"],
    ["배송 안내", "교환 및 반품", "고객센터"],
    ["配送说明", "退换货政策", "联系我们"],
  ])("are found by their names alone: %s, %s, %s", (...names) => {
    const links = names.map((name, place) => `<a href="/n/${place}">${name}</a>`).join("");
    expect(["shipping", "returns", "contact"].map((topic) => linkFor(links, topic))).toEqual(
      names.map((_, place) => `${SHOP}/n/${place}`),
    );
  });

  it("are not products, ways back, or links that act", () => {
    const links = `<a href="/products/returns-desk">Returns desk</a><a href="/shop">Return to shop</a><a href="/cart/remove?why=refund">Refund</a>`;
    expect(linkFor(links, "returns")).toBeNull();
  });
});
