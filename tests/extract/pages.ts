import { parsePage } from "@/lib/extract/page";
import { inspectProduct } from "@/lib/extract/product";

export const KETTLE_URL = "https://shop.example/products/kettle";
export const ADD = '<form method="post" action="/cart/add"><button>Add to cart</button></form>';

export const jsonLd = (data) =>
  `<script type="application/ld+json">${typeof data === "string" ? data : JSON.stringify(data)}</script>`;

export function shopPage(main, { head = "", title = "Kettle – Hearth", rendered = false } = {}) {
  return `<!doctype html><html${rendered ? " data-rendered" : ""}><head><title>${title}</title>${head}</head><body>
    <div>Free shipping over $50</div><div>🚚 $75.00</div>
    <header><a href="/">Hearth</a><nav><a href="/collections/all">Shop</a></nav><a href="/cart">Cart $0.00</a></header>
    <main>${main}</main><footer><a href="/privacy">Privacy</a> Gift cards from $10</footer></body></html>`;
}

export const cards = (card) =>
  ["Mug", "Tray", "Jug", "Bowl"].map((name, index) => card(name, `$${11 + index}.00`)).join("");
export const linkedCard = (name, price) =>
  `<div><a href="/products/${name}"><img src="/${name}.jpg"><h3>${name}</h3></a><p>${price}</p>${ADD}</div>`;

export const inspect = (html, url = KETTLE_URL) => inspectProduct(parsePage(html, url));
