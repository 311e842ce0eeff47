import { answerText } from "@/lib/extract/answer";
import { readShopifyFeed, readWooFeed } from "@/lib/extract/product-feeds";
import type { Catalog } from "@/lib/run/deep-catalog";
import type { Session } from "../session";
import { servedBody } from "../store-files";

const FEEDS = [
  { source: "shopify-json", path: "/products.json?limit=250", read: readShopifyFeed },
  { source: "woocommerce-json", path: "/wp-json/wc/store/v1/products?per_page=100", read: readWooFeed },
] as const;

/** The platform's public list of products. The client leaves alone one that robots.txt closes. */
export async function readFeed(
  { client, grant }: Session,
  homeUrl: string,
): Promise<Pick<Catalog, "feed" | "products">> {
  const asked = FEEDS.map(async ({ source, path, read }) => {
    const fetched = await client.get(new URL(path, homeUrl).href, { accept: "application/json", secondTry: false });
    const { exchange } = fetched;
    const listed = read(answerText({ ...exchange.response, body: servedBody(fetched) }), exchange.final_url);
    const products = listed.filter(({ url }) => grant.inScope(url)).map((product) => ({ ...product, source }));
    return { feed: exchange, products };
  });
  return (await Promise.all(asked)).find(({ products }) => products.length > 0) ?? { feed: null, products: [] };
}
