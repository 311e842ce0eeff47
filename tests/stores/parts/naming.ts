import { createHash } from "node:crypto";
import { productId } from "./catalogue";
import type { Words } from "./languages";
import type { Paths, Shop } from "./types";

export function hashedClasses(salt: string): Shop["className"] {
  return (name) =>
    `_${createHash("sha1")
      .update(salt + name)
      .digest("hex")
      .slice(0, 7)}`;
}

export function prefixedClasses(prefix: string): Shop["className"] {
  return (name) => `${prefix}__${name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())}`;
}

export function localPaths({ slugs: [listing, product, cart, checkout] }: Words): Paths {
  return {
    listing: `/${listing}`,
    product: ({ slug }) => `/${product}/${slug}`,
    add: `/${cart}/add`,
    cart: `/${cart}`,
    checkout: `/${checkout}`,
  };
}

export const flatPaths: Paths = {
  listing: "/range.html",
  product: ({ slug }) => `/${slug}.html`,
  add: "/basket-add.php",
  cart: "/basket.php",
  checkout: "/step1.php",
};

export const queryPaths: Paths = {
  listing: "/index.php?page=list",
  product: (product) => `/index.php?page=view&id=${productId(product)}`,
  add: "/index.php?page=put",
  cart: "/index.php?page=basket",
  checkout: "/index.php?page=details",
};

export const opaquePaths: Paths = {
  listing: "/n/7f3",
  product: (product) => `/x/${productId(product)}k9`,
  add: "/do/41",
  cart: "/s/b2",
  checkout: "/s/e8",
};
