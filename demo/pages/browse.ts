import {
  CATEGORIES,
  categoryPath,
  defaultVariant,
  dollars,
  isInStock,
  PRODUCTS,
  type Product,
  productPath,
} from "../catalogue";
import { page } from "../layout";
import { picturePath } from "../pictures";
import type { Reply, Routes, Visit } from "../visit";

const HERO_PICTURES = ["bud-vase", "serving-bowl", "oak-cutting-board"];

function thumbnail(slug: string): string {
  return `<img src="${picturePath(slug)}" alt="" width="400" height="400">`;
}

function grid(products: Product[]): string {
  const cards = products.map(
    (product) => `<li><a href="${productPath(product)}">${thumbnail(product.slug)}<h3>${product.name}</h3></a>
<span class="muted">${dollars(defaultVariant(product).cents)}${isInStock(product) ? "" : " · Sold out"}</span></li>`,
  );
  return `<ul class="grid">${cards.join("")}</ul>`;
}

function home(visit: Visit): Reply {
  const hero = `<section class="hero"><div><h1>Good things for everyday rooms</h1>
<p>Stoneware, linen and oak, made to be used daily.</p><a class="button" href="/collections/all">Shop the collection</a></div>
<div>${HERO_PICTURES.map(thumbnail).join("")}</div></section>`;
  return page(visit, "Home", `${hero}<h2>The collection</h2>${grid(PRODUCTS)}`);
}

function collection(name: string, products: Product[]): (visit: Visit) => Reply {
  return (visit) =>
    page(visit, name, `<h1>${name}</h1><h2 class="muted">${products.length} products</h2>${grid(products)}`);
}

export const browseRoutes: Routes = {
  "GET /": home,
  "GET /collections/all": collection("All products", PRODUCTS),
  ...Object.fromEntries(
    CATEGORIES.map((category) => [
      `GET ${categoryPath(category)}`,
      collection(
        category.name,
        PRODUCTS.filter((product) => product.category === category),
      ),
    ]),
  ),
};
