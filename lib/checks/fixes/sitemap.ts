import { withoutFragment } from "@/lib/extract/url";
import type { GeneratedFix } from "@/lib/run/check";
import type { Facts } from "../facts/facts";
import { pathOf } from "../wording";
import { escapeMarkup } from "./escapes";
import { publicPages } from "./store-pages";

/** Null when we read no page to list. */
export function sitemapFix(facts: Facts, cures: string[]): GeneratedFix | null {
  const { origin } = new URL(facts.robots.home.url);
  const address = facts.sitemaps[0]?.exchange.url ?? `${origin}/sitemap.xml`;
  // A sitemap lists only its own origin, and crawlers drop the fragment.
  const urls = new Set(
    publicPages(facts)
      .map(({ url }) => withoutFragment(url))
      .filter((url) => url.startsWith(`${origin}/`)),
  );
  if (urls.size === 0) return null;
  const entries = [...urls].sort().map((url) => `  <url><loc>${escapeMarkup(url)}</loc></url>\n`);
  return {
    kind: "sitemap",
    cures,
    where: `Serve this at ${address.startsWith(`${origin}/`) ? pathOf(address) : address}. It lists only the pages that we read, so replace it with one that your platform generates when you can.`,
    content: `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join("")}</urlset>\n`,
    fill_in: [],
  };
}
