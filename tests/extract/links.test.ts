import { describe, expect, test } from "vitest";
import { rankProductLinks, rankProductUrls, readLinks } from "@/lib/extract/links";
import { parsePage } from "@/lib/extract/page";
import { isEmptyShell, isPasswordPage } from "@/lib/extract/page-kind";
import { readPurchaseControls } from "@/lib/extract/purchase-controls";
import { ADD, cards, KETTLE_URL, linkedCard, shopPage } from "./pages";

const HOME = "https://shop.example/";
const rank = (html) =>
  rankProductLinks(readLinks(parsePage(html, HOME)), HOME).map(
    ({ url, expected }) => `${expected} ${url.replace(HOME, "/")}`,
  );
const links = (...hrefs) => hrefs.map((href) => `<p><a href="${href}">…</a></p>`).join("");

describe("ranking links", () => {
  test("products in stock come first, then ways to products, then the rest", () => {
    const main = `<a href="/about">About</a><div><div><a href="/x1"><img src=a>Tray</a> $9 Sold out</div><div><a href="/x2"><img src=b></a><a href="/x2#more">Mug</a> $12</div></div>`;
    expect(rank(shopPage(main))).toEqual(["product /x2", "product /x1", "listing /collections/all", "listing /about"]);
  });

  test.each([
    "/produkt/kanne",
    "/index.php?route=product/product&product_id=4",
    "/#/item/3",
    "/collections/tea/products/basket",
  ])("%s is a product's address", (href) => {
    expect(rank(links("/pages/story", href))[0]).toBe(`product ${href}`);
  });

  test.each(["Boutique", "Каталог", "商品一覧", "المتجر"])("%s leads to products", (text) => {
    expect(rank(`<nav><a href="/1">Lorem</a><a href="/2">${text}</a></nav>`)[0]).toBe("listing /2");
  });

  test("a shop on a subdomain outranks other pages, and other sites come last", () => {
    expect(rank(links("https://social.example/shop", "/story", "https://store.shop.example/"))).toEqual([
      "listing https://store.shop.example/",
      "listing /story",
      "listing https://social.example/shop",
    ]);
  });

  test("links that act, and account, cart and legal pages, are never ranked", () => {
    const hrefs = [
      "/products/mug?add-to-cart=5",
      "/cart.php?action=add&product_id=1",
      "/cart/5:1",
      "/logout",
      "/wishlist/add/3",
      "/my-account/",
      "/impressum",
      "/policies/refund-policy",
      "/warenkorb",
      "/a.pdf",
      "mailto:a@shop.example",
      "#top",
    ];
    expect(rank(links(...hrefs))).toEqual([]);
  });

  test("a sitemap's addresses are ranked alike", () => {
    expect(rankProductUrls([HOME, `${HOME}blogs/news/how-we-make-mugs`, `${HOME}products/mug`], HOME)[0].url).toBe(
      `${HOME}products/mug`,
    );
  });
});

describe("purchase controls", () => {
  const controls = (rest) =>
    readPurchaseControls(parsePage(shopPage(`<h1>Kettle</h1><p>$45.00</p>${rest}`), KETTLE_URL));

  test.each([
    [ADD, `${HOME}cart/add`],
    ['<form method="post"><button name="add-to-cart" value="5">In den Warenkorb</button></form>', KETTLE_URL],
    [
      '<form action="/b"><input type="hidden" name="id" value="5"><input type="submit" value="Add to basket"></form>',
      `${HOME}b?id=5`,
    ],
    ['<form id="f" method="post" action="/a"></form><button form="f" formaction="/b">Add to bag</button>', `${HOME}b`],
    ['<a href="?add-to-cart=5">Ajouter au panier</a>', `${KETTLE_URL}?add-to-cart=5`],
    ['<form method="post" action="/cart/add"><button><svg></svg></button></form>', `${HOME}cart/add`],
    ['<button type="button" aria-label="Add to cart"><svg></svg></button>', null],
    ['<a href="#">Add to cart</a>', null],
  ])("%s", (control, url) => {
    expect(controls(control).add.map((add) => add.url)).toEqual([url]);
  });

  test("a wish list and related products' buttons are not this product's", () => {
    expect(controls(`<button>Add to wishlist</button><div>${cards(linkedCard)}</div>`).add).toEqual([]);
  });

  test("cart and checkout links are told from products and categories", () => {
    const { cartLinks, checkoutLinks } = controls(
      '<a href="/products/basket">Basket</a><a href="/bags">Bag</a><div hidden><a href="/k">Zur Kasse</a></div>',
    );
    expect([cartLinks, checkoutLinks]).toEqual([[`${HOME}cart`], [`${HOME}k`]]);
  });
});

test("an empty shell has scripts and nothing to read", () => {
  expect(
    isEmptyShell(
      parsePage('<div id="root"></div><noscript>Enable JavaScript</noscript><script src="/app.js"></script>', HOME),
    ),
  ).toBe(true);
  expect(isEmptyShell(parsePage(`${shopPage(linkedCard("Mug", "$9"))}<script src="/app.js"></script>`, HOME))).toBe(
    false,
  );
});

test("links that are hash routes leave a shell empty, and a short form is no shell", () => {
  const script = '<script src="/app.js"></script>';
  expect(isEmptyShell(parsePage(`<nav>${links("#/", "#/shop", "#/cart")}</nav><main></main>${script}`, HOME))).toBe(
    true,
  );
  expect(isEmptyShell(parsePage(`<h1>Sign in</h1><form><button>Go</button></form>${script}`, HOME))).toBe(false);
});

test("a storefront password is told from a customer's sign-in", () => {
  const isGate = (fields) =>
    isPasswordPage(parsePage(`<h1>Opening soon</h1><form>${fields}<input type="password"></form>`, HOME));
  expect([
    isGate(""),
    isGate('<input type="hidden" name="form_type" value="storefront_password">'),
    isGate('<input type="email">'),
  ]).toEqual([true, true, false]);
});
