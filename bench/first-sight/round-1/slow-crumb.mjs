// A baking blog whose shop is a widget in a frame of the same site, with hash routes.
import { APP, catalog, each, jsonApi, page, see, storefront } from "../kit/index.ts";

const POSTS = [
  "Why my rye went flat",
  "A week of porridge loaves",
  "Notes on cold proofing",
  "The case for a smaller starter",
];
const inFrame = (selector) => (tab) => tab.frameLocator("iframe").locator(selector).first().click();
export default {
  expected: "works",
  solution: [
    "text=Pantry",
    see("iframe"),
    inFrame("text=Oval Banneton"),
    inFrame("text=Add to Bag"),
    inFrame("text=Go to Checkout"),
    inFrame("text=Checkout >> nth=-1"),
    inFrame("[type=email]"),
  ],
  products: catalog({ 6101: ["Oval Banneton", 22], 6102: ["Walnut Bread Lame", 28] }),
  routes: storefront({
    name: "Slow Crumb",
    locale: "en-CA",
    currency: "CAD",
    header: () =>
      `<header><a href="/">Slow Crumb</a><a href="/archive">Recipes</a><a href="/pantry">Pantry</a><a href="/info/about">About</a></header>`,
    paths: { list: "/pantry" },
    home: () =>
      each(
        POSTS,
        (title, i) =>
          `<article><h2><a href="/posts/${i}">${title}</a></h2><p>Flour, water, salt and about $2.00 of electricity. <a href="/posts/${i}">Continue reading</a></p></article>`,
      ),
    list: () =>
      `<p>A few tools that I use every week.</p><iframe src="/widget" title="Store" width="1000" height="560" style="border:0"></iframe>`,
    routes: (s) => ({
      ...jsonApi(s.shop, {
        catalog: "/widget/api/catalog",
        cart: "/widget/api/cart",
        add: "/widget/api/cart",
        checkout: "/widget/api/checkout",
        order: "/widget/api/order",
      }),
      "GET /widget": () => page({ title: "Store", head: APP, css: "" }),
      "GET /archive": () =>
        s.view(
          "Recipes",
          each(POSTS, (title, i) => `<p><a href="/posts/${i}">${title}</a></p>`),
        ),
      "GET /posts/:number": ({ data }) =>
        s.view("Post", `<h1>${POSTS[data.number]}</h1><p>Mix the night before, and bake it darker than you dare.</p>`),
    }),
  }),
};
