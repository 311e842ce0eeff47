import type { Product } from "./definition";
import { each, inputs, money, page, picture, productLd } from "./markup";
import { redirect, status } from "./replies";
import type { Routes, Visit } from "./server";
import type { Shop } from "./shop";
import { type Words, wordsOf } from "./words";

const PATHS = { list: "/shop", product: "/products/:id", add: "/cart/add", cart: "/cart", checkout: "/checkout" };
const LAYOUT =
  "header{border-bottom:1px solid #ddd;flex-wrap:wrap}main{min-height:520px}footer{background:#f3f1ec;margin-top:40px}footer a{margin-inline-end:16px}.summary{width:460px}.sr-only{position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)}[hidden]{display:none!important}";

type Part = (site: Site) => string;
type ProductPart = (product: Product, site: Site) => string;

/** What a server-rendered store writes itself. Each part that it leaves out is a plain theme's. */
export interface Theme {
  name: string;
  locale: string;
  currency: string;
  paths?: Partial<typeof PATHS>;
  words?: Partial<Words>;
  head?: string;
  css?: string;
  /** Whether product pages carry JSON-LD. */
  structured?: boolean;
  header?: Part;
  cartLink?: Part;
  /** Drawers, dialogs and scripts at the end of every page. */
  end?: Part;
  home?: Part;
  list?: Part;
  card?: ProductPart;
  /** The controls under a product's heading and price. */
  buy?: ProductPart;
  cart?: Part;
  checkout?: Part;
  /** The answer to an add that worked; by default, a redirect to the cart. */
  added?: (site: Site) => unknown;
  /** Further routes, or replacements. */
  routes?: (site: Site) => Routes;
}

/** A server-rendered store's pages, and the pieces that its theme can reuse. */
export class Site {
  readonly paths: typeof PATHS;
  readonly words: Words;
  readonly price: (amount: number) => string;

  constructor(
    readonly shop: Shop,
    private readonly theme: Theme,
  ) {
    this.paths = { ...PATHS, ...theme.paths };
    this.words = { ...wordsOf(theme.locale), ...theme.words };
    this.price = money(theme.locale, theme.currency);
  }

  link(product: Product): string {
    return this.paths.product.replace(":id", product.id);
  }

  view(title: string, main: string, meta = ""): string {
    const { theme, words, paths } = this;
    const cartLink =
      theme.cartLink?.(this) ??
      `<a href="${paths.cart}">${words.cart} (<span id="count">${this.shop.count}</span>)</a>`;
    const header =
      theme.header?.(this) ??
      `<header><a href="/"><strong>${theme.name}</strong></a><a href="${paths.list}">${words.shop}</a><a href="/info/about">${words.about}</a><form action="/search" role="search"><input type="search" name="q" placeholder="${words.search}"></form>${cartLink}</header>`;
    const footer = `<footer><p><a href="/info/about">${words.about}</a><a href="/info/delivery">${words.delivery}</a></p><form method="post" action="/newsletter"><input type="email" name="email" placeholder="E-mail" required> <button>${words.subscribe}</button></form><small>© ${theme.name}</small></footer>`;
    const body = `${header}<main>${main}</main>${footer}${theme.end?.(this) ?? ""}`;
    return page({
      title: `${title} – ${theme.name}`,
      lang: theme.locale,
      head: (theme.head ?? "") + meta,
      css: LAYOUT + (theme.css ?? ""),
      body,
    });
  }

  grid(products = this.shop.products): string {
    const plain = (product: Product) =>
      `<article><a href="${this.link(product)}">${picture(product)}<h3>${product.name}</h3></a>${this.price(product.price)}</article>`;
    return `<div class="grid">${each(products, (product) => this.theme.card?.(product, this) ?? plain(product))}</div>`;
  }

  addForm(product: Product, controls = `<button>${this.words.add}</button>`, attributes = ""): string {
    return `<form id="buy" method="post" action="${this.paths.add}" ${attributes}><input type="hidden" name="id" value="${product.id}">${controls}</form>`;
  }

  lines(): string {
    const rows = each(
      this.shop.lines,
      (line) =>
        `<tr><td>${line.name}<br><small>${line.variant}</small></td><td>× ${line.quantity}</td><td>${this.price(line.price * line.quantity)}</td></tr>`,
    );
    return `<table>${rows}</table><p>${this.words.total}: <strong>${this.price(this.shop.total)}</strong></p>`;
  }

  fields(style: Parameters<typeof inputs>[0] = "labelled"): string {
    const { name, street, postcode, phone } = this.words;
    return inputs(style, { email: "E-mail", name, street, postcode, phone });
  }

  listPage(): string {
    return this.view(this.words.shop, `<h1>${this.words.shop}</h1>${this.theme.list?.(this) ?? this.grid()}`);
  }

  productPage(product: Product, notice = ""): string {
    const { theme } = this;
    const buy = theme.buy?.(product, this) ?? this.addForm(product);
    const related = this.grid(this.shop.products.filter((other) => other !== product));
    const main = `${notice}<nav><a href="${this.paths.list}">${this.words.shop}</a> / ${product.name}</nav><div class="grid">${picture(product, 440)}<div class="summary"><h1>${product.name}</h1><p class="price">${this.price(product.price)}</p>${buy}</div></div><section><h2>${this.words.related}</h2>${related}</section>`;
    return this.view(product.name, main, theme.structured ? productLd(product, theme.currency) : "");
  }

  cartPage(notice = ""): string {
    const { words } = this;
    const plain = `${this.lines()}<a class="btn btn-primary button" href="${this.paths.checkout}">${words.checkout}</a>`;
    const contents = this.shop.count > 0 ? (this.theme.cart?.(this) ?? plain) : `<p>${words.empty}</p>`;
    return this.view(words.cart, `<h1>${words.cart}</h1>${notice}${contents}`);
  }

  checkoutPage(): string | Response {
    const { words } = this;
    if (this.shop.count === 0) return redirect(this.paths.cart);
    const plain = `<div class="grid"><form method="post"><h1>${words.details}</h1>${this.fields()}<p><button>${words.order}</button></p></form><aside>${this.lines()}</aside></div>`;
    return this.shop.checkout(this.view(words.details, this.theme.checkout?.(this) ?? plain));
  }

  add({ data }: Visit): unknown {
    if (this.shop.add(data.id, data, data.quantity)) return this.theme.added?.(this) ?? redirect(this.paths.cart);
    const product = this.shop.product(data.id);
    const refusal = `<p role="alert">${this.words.choose}</p>`;
    return status(422, product && !this.theme.added ? this.productPage(product, refusal) : this.words.choose);
  }

  /** Takes an order, and answers with its receipt. */
  order(heading = "✓"): string {
    return this.shop.order(this.view(heading, `<h1>${heading} #1001</h1>`));
  }

  routes(): Routes {
    const { theme, paths, words } = this;
    return {
      "GET /": () => this.view(words.shop, theme.home?.(this) ?? `<h1>${theme.name}</h1>${this.grid()}`),
      "GET /search": () => this.listPage(),
      "GET /info/about": () => this.view(words.about, `<h1>${words.about}</h1><p>${theme.name}, 2009.</p>`),
      "GET /info/delivery": () => this.view(words.delivery, `<h1>${words.delivery}</h1><p>DHL: ${this.price(5)}</p>`),
      "POST /newsletter": () => this.shop.sent("newsletter", redirect("/")),
      [`GET ${paths.list}`]: () => this.listPage(),
      [`GET ${paths.cart}`]: () => this.cartPage(),
      [`GET ${paths.checkout}`]: () => this.checkoutPage(),
      [`GET ${paths.product}`]: ({ product }) => product && this.productPage(product),
      [`POST ${paths.add}`]: (visit) => this.add(visit),
      [`POST ${paths.checkout}`]: () => this.order(),
      ...theme.routes?.(this),
    };
  }
}

/** The `routes` of a server-rendered store. */
export function storefront(theme: Theme): (shop: Shop) => Routes {
  return (shop) => new Site(shop, theme).routes();
}

/** Products from `{ id: [name, price] }`, each with the shared fields. */
export function catalog(rows: Record<string, [string, number]>, shared: object = {}): object[] {
  return Object.entries(rows).map(([id, [name, price]]) => ({ id, name, price, ...shared }));
}
