import { TOOLS_PATH } from "./agents/webmcp";
import { CATEGORIES, categoryPath, SHOP_NAME } from "./catalogue";
import { organizationMarkup } from "./structured-data";
import { STYLES } from "./styles";
import { file, type Reply, type Visit } from "./visit";

const NOTICES = {
  healthy: "A demo store for AI Store Shopper. Nothing here is for sale.",
  agentic: "A demo store for AI Store Shopper, set up like one on Shopify. Nothing here is for sale.",
  broken: "A demo store for AI Store Shopper, broken on purpose. Nothing here is for sale.",
};

export function field(label: string, name: string, autocomplete: string, type = "text"): string {
  return `<label>${label}<input type="${type}" name="${name}" autocomplete="${autocomplete}" required></label>`;
}

export function facts(rows: [term: string, detail: string][]): string {
  return `<dl>${rows.map(([term, detail]) => `<div><dt>${term}</dt><dd>${detail}</dd></div>`).join("")}</dl>`;
}

/** No page repeats anything that a visitor typed, so nothing here needs escaping. */
export function page({ edition, cart, url }: Visit, title: string, content: string, head = ""): Reply {
  const count = cart.reduce((sum, { quantity }) => sum + quantity, 0);
  const categories = CATEGORIES.map((category) => `<a href="${categoryPath(category)}">${category.name}</a>`);
  return file(
    "text/html",
    `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<title>${title} | ${SHOP_NAME}</title><link rel="icon" href="data:,">
${edition === "broken" ? "" : organizationMarkup(url.origin)}${head}${edition === "agentic" ? `<script type="module" src="${TOOLS_PATH}"></script>` : ""}
<style>${STYLES}</style>
</head>
<body>
<header>
  <p class="notice">${NOTICES[edition]}</p>
  <div class="wrap">
    <a class="logo" href="/">Fernwell <small>DEMO</small></a>
    <nav aria-label="Shop"><a href="/collections/all">Shop all</a>${categories.join("")}</nav>
    <a class="cart-link" href="/cart">Cart <span class="cart-count">${count}</span></a>
  </div>
</header>
<main class="wrap">${content}</main>
<footer><nav class="wrap" aria-label="Help">
  <a href="/policies/shipping">Shipping policy</a><a href="/policies/returns">Returns policy</a>
  <a href="/track-order">Track your order</a><a href="/policies/terms">Terms and privacy</a><a href="/contact">Contact</a>
</nav></footer>
</body>
</html>`,
  );
}
