import { CATEGORIES, categoryPath, PRODUCTS, productPath, SHOP_NAME } from "./catalogue";
import { HELP_PAGES, notFoundPage } from "./pages/help";
import { drawPicture, picturePath } from "./pictures";
import { file, type Reply, type Routes, type Visit } from "./visit";

const SEARCH_BOT_BAN =
  "User-agent: Claude-SearchBot\nUser-agent: PerplexityBot\nUser-agent: OAI-SearchBot\nDisallow: /\n\n";

const CART_CLOSED = `# This demo store is set up like one on Shopify: checkouts are for humans.
# Agents shop through UCP (/.well-known/ucp) or the WebMCP tools on each page.
User-agent: *
Disallow: /cart/
Disallow: /cart.js
Disallow: /checkout
`;

function robots({ edition, url }: Visit): Reply {
  if (edition === "agentic") return file("text/plain", `${CART_CLOSED}\nSitemap: ${url.origin}/sitemap.xml\n`);
  const ban = edition === "broken" ? SEARCH_BOT_BAN : "";
  return file("text/plain", `${ban}User-agent: *\nAllow: /\n\nSitemap: ${url.origin}/sitemap.xml\n`);
}

function sitemap({ url }: Visit): Reply {
  const paths = [
    "/",
    ...CATEGORIES.map(categoryPath),
    ...PRODUCTS.map(productPath),
    ...HELP_PAGES.map(({ path }) => path),
  ];
  const entries = paths.map((path) => `  <url><loc>${url.origin}${path}</loc></url>\n`).join("");
  return file(
    "application/xml",
    `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries}</urlset>\n`,
  );
}

function llmsTxt(visit: Visit): Reply {
  if (visit.edition === "broken") return notFoundPage(visit);
  const { origin } = visit.url;
  const lines = [
    `# ${SHOP_NAME}`,
    "\n> A demo shop for tableware, kitchen tools and lighting. Nothing here is for sale.",
    "\n## Products\n",
    ...PRODUCTS.map((product) => `- [${product.name}](${origin}${productPath(product)}): ${product.description}`),
    "\n## Help\n",
    ...HELP_PAGES.map(({ path, title }) => `- [${title}](${origin}${path})`),
  ];
  return file("text/plain", `${lines.join("\n")}\n`);
}

export const fileRoutes: Routes = {
  "GET /robots.txt": robots,
  "GET /sitemap.xml": sitemap,
  "GET /llms.txt": llmsTxt,
  ...Object.fromEntries(
    PRODUCTS.map(({ slug }) => [`GET ${picturePath(slug)}`, () => file("image/svg+xml", drawPicture(slug))]),
  ),
};
