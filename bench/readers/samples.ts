import { rankProductLinks, readLinks } from "@/lib/extract/links";
import { parsePage } from "@/lib/extract/page";
import { inspectProduct } from "@/lib/extract/product";
import { readPurchaseControls } from "@/lib/extract/purchase-controls";
import { parseSitemap } from "@/lib/extract/sitemap";
import { parseRobots } from "@/lib/robots";

/** An input that can be made at any multiple of its usual size, and the work that a run does on it. */
export interface Sample {
  make(times: number): string;
  read(input: string): unknown;
}

const SHOP = "https://shop.example";

function repeat(count: number, part: (index: number) => string): string {
  return Array.from({ length: count }, (_, index) => part(index)).join("\n");
}

function card(index: number): string {
  return `<li class="grid__item"><div class="card card--standard"><a class="card__link" href="/products/item-${index}">
<img src="/cdn/item-${index}.jpg" srcset="/cdn/item-${index}-360.jpg 360w, /cdn/item-${index}-720.jpg 720w" alt="" loading="lazy"></a>
<h3 class="card__heading"><a href="/products/item-${index}">Stoneware bowl no. ${index}</a></h3>
<div class="price"><span class="visually-hidden">Regular price</span><span class="price-item">$${10 + (index % 90)}.50</span></div>
<form method="post" action="/cart/add"><input type="hidden" name="id" value="${index}"><button>Add to cart</button></form></div></li>`;
}

function productPage(rest: string): string {
  return `<!doctype html><title>Kettle</title><main><h1>Kettle</h1><p>$45.00</p><button>Add to cart</button>${rest}</main>`;
}

function readPage(html: string): unknown {
  const page = parsePage(html, `${SHOP}/products/kettle`);
  return [page, inspectProduct(page), readPurchaseControls(page), rankProductLinks(readLinks(page), page.url)];
}

export const SAMPLES: Record<string, Sample> = {
  page: {
    make: (times) => productPage(`<ul>${repeat(500 * times, card)}</ul>`),
    read: readPage,
  },
  "page of unclosed tags": {
    make: (times) => productPage("<div><b>$5 </i>".repeat(5000 * times)),
    read: readPage,
  },
  "robots.txt": {
    make: (times) => `User-agent: *\n${repeat(1500 * times, (index) => `Disallow: /c/*/${index}*?sort=`)}`,
    read: (text) => {
      const robots = parseRobots(text);
      return [robots, repeat(20, (index) => `${robots.isAllowed("AnyBot", `/c/bowls/${index}?page=2`)}`)];
    },
  },
  sitemap: {
    make: (times) =>
      `<urlset>${repeat(5000 * times, (index) => `<url><loc>${SHOP}/products/item-${index}</loc><lastmod>2026-01-01</lastmod></url>`)}</urlset>`,
    read: (text) => parseSitemap(Buffer.from(text), { baseUrl: SHOP }),
  },
};
