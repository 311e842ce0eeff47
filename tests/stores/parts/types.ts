import type { Product, Reply, StoreDefinition, Visit } from "../kit";
import type { Words } from "./languages";

export interface Paths {
  listing: string;
  product: (product: Product) => string;
  add: string;
  cart: string;
  checkout: string;
}

export interface View extends Visit {
  shop: Shop;
  words: Words;
  paths: Paths;
  money(amount: string): string;
  /** Wraps content in the shop's layout. */
  render(content: string, status?: number, head?: string): Reply;
}

export type Part = (view: View) => string;
export type ProductPart = (view: View, product: Product) => string;

/** A string is content for the layout. */
export type Page = (view: View) => string | Reply | Promise<string | Reply>;

/**
 * Everything that makes one shop differ from another. Parts write class names as `c-name`, in markup, styles and
 * scripts alike, and `className` decides what a visitor gets to see.
 */
export interface Shop extends Pick<StoreDefinition, "products" | "robots" | "headers" | "hosts"> {
  words: Words;
  paths: Paths;
  className: (name: string) => string;
  head: string;
  layout: (view: View, content: string) => string;
  cartLink: Part;
  /** Shown on every page, after the layout. */
  extras: Part[];
  card: ProductPart;
  markup: ProductPart;
  options: ProductPart;
  control: ProductPart;
  buy: ProductPart;
  lines: Part;
  cartAction: Part;
  checkoutForm: Part;
  home: Page;
  listing: Page;
  product: (view: View, product: Product) => string | Reply;
  add: Page;
  cart: Page;
  checkout: Page;
  /** Further pages by address, query included. They win over the standard ones. */
  pages: Record<string, Page>;
  /** Answers ahead of every page, though not of robots.txt and the sitemap. */
  gate?: (view: View) => Reply | undefined;
}
