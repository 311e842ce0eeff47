import { html, picture, type Reply, type StoreDefinition, sitemap, type Visit } from "../kit";
import { addThenGoTo, postedForm, submitButton } from "./adding";
import { featuredHome, gridListing, linkCard } from "./browsing";
import { cartPage, checkoutLink, tableLines } from "./carts";
import { catalogue, type Range } from "./catalogue";
import { guestCheckout, labelledForm } from "./checkouts";
import { each } from "./each";
import { languages, type Words } from "./languages";
import { textCartLink, topBar } from "./layouts";
import { localPaths } from "./naming";
import { selects } from "./options";
import { fullMarkup, twoColumns } from "./product-pages";
import { standardPages } from "./standard-pages";
import type { Page, Shop, View } from "./types";

export type Design = Partial<Shop> & { range?: Range };

const COMMON_HEAD = `<link rel="icon" href="data:,"><style>.c-grid{display:flex;flex-wrap:wrap;gap:24px}
.c-backdrop{position:fixed;inset:0;z-index:80;display:grid;place-items:center;background:#0008}.c-modal{width:440px;padding:30px;background:#fff;color:#111}
.c-toast{position:fixed;right:20px;bottom:20px;z-index:75;padding:16px;background:#264;color:#fff}
.c-drawer{position:fixed;top:0;right:0;bottom:0;z-index:76;width:400px;padding:20px;background:#fff;color:#111;box-shadow:0 0 8px #888;transform:translateX(105%);transition:transform .3s}.c-drawer.c-open{transform:none}</style>
<script>var $=s=>document.querySelector(s),post=(url,data)=>fetch(url,{method:'POST',headers:{'x-requested-with':'fetch'},body:new URLSearchParams(data)})</script>`;

function defaults(words: Words, range?: Range): Shop {
  return {
    words,
    products: catalogue(words, range),
    paths: localPaths(words),
    robots: "User-agent: *\nDisallow: /admin/\n\nSitemap: {origin}/sitemap.xml\n",
    className: (name) => name,
    head: "",
    layout: topBar,
    cartLink: textCartLink,
    extras: [],
    card: linkCard,
    markup: fullMarkup,
    options: selects,
    control: submitButton,
    buy: postedForm,
    lines: tableLines,
    cartAction: checkoutLink,
    checkoutForm: labelledForm,
    home: featuredHome,
    listing: gridListing,
    product: twoColumns,
    add: addThenGoTo(({ paths }) => paths.cart),
    cart: cartPage,
    checkout: guestCheckout,
    pages: {},
  };
}

/** A whole document around `body`, with no layout. */
export function bareDocument({ words, shop }: View, body: string, head = ""): string {
  const heading = /<h1[^>]*>([^<]+)/.exec(body)?.[1];
  const title = heading && heading !== words.brand ? `${heading} – ${words.brand}` : words.brand;
  const direction = words.lang === "ar" ? "rtl" : "ltr";
  return `<!doctype html><html lang="${words.lang}" dir="${direction}"><head><meta charset="utf-8"><title>${title}</title>${COMMON_HEAD}${shop.head}${head}</head>${body}</html>`;
}

function viewOf(visit: Visit, shop: Shop): View {
  const { words, paths } = shop;
  const format = new Intl.NumberFormat(words.locale, { style: "currency", currency: words.currency });
  const view: View = {
    ...visit,
    shop,
    words,
    paths,
    money: (amount) => format.format(Number(amount)),
    render: (content, status, head) =>
      html(bareDocument(view, shop.layout(view, content) + each(shop.extras, (part) => part(view)), head), status),
  };
  return view;
}

function pagesOf(shop: Shop): [URL, Page][] {
  const { paths } = shop;
  const productPages = shop.products.map((product): [string, Page] => [
    paths.product(product),
    (view) => {
      const content = shop.product(view, product);
      return typeof content === "string" ? view.render(content, 200, shop.markup(view, product)) : content;
    },
  ]);
  const pages: Record<string, Page> = {
    ...standardPages,
    ...Object.fromEntries(productPages),
    [paths.listing]: shop.listing,
    [paths.add]: shop.add,
    [paths.cart]: shop.cart,
    [paths.checkout]: shop.checkout,
    "/": shop.home,
    ...shop.pages,
  };
  return Object.entries(pages)
    .map(([address, page]): [URL, Page] => [new URL(address, "http://localhost"), page])
    .sort(([a], [b]) => b.searchParams.size - a.searchParams.size);
}

function isAt({ path, query }: Visit, { pathname, searchParams }: URL): boolean {
  return path === pathname && [...searchParams].every(([name, value]) => query.get(name) === value);
}

export const missingPage: Page = (view) => view.render("<h1>404</h1>", 404);

export function buildShop({ range, ...design }: Design): StoreDefinition {
  const shop = { ...defaults(design.words ?? languages.en, range), ...design };
  const pages = pagesOf(shop);

  async function respond(visit: Visit): Promise<Reply> {
    const view = viewOf(visit, shop);
    const page = pages.find(([address]) => isAt(visit, address))?.[1] ?? missingPage;
    const result = shop.gate?.(view) ?? (await page(view));
    const reply = typeof result === "string" ? view.render(result) : result;
    if (typeof reply.body !== "string") return reply;
    return {
      ...reply,
      body: reply.body.replace(/(?<![\w-])c-([a-z]+(?:-[a-z]+)*)/g, (_, name) => shop.className(name)),
    };
  }

  const { products, robots, headers, hosts } = shop;
  const routes: StoreDefinition["routes"] = {
    "GET /picture.svg": picture,
    "GET /sitemap.xml": ({ origin }) => sitemap(origin, ["/", ...products.map(shop.paths.product)].map(encodeURI)),
    "*": respond,
  };
  return { products, robots, headers, hosts, routes, currency: shop.words.currency };
}
