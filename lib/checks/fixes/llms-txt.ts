import type { GeneratedFix } from "@/lib/run/check";
import type { Facts } from "../facts/facts";
import type { SeenPage } from "../facts/seen-page";
import { pathOf, shorten } from "../wording";
import { blanks } from "./blanks";
import { escapeMarkdown, markdownUrl } from "./escapes";
import { publicPages } from "./store-pages";

export function llmsTxtFix(facts: Facts, cures: string[]): GeneratedFix {
  const { list, mark } = blanks();
  const pages = publicPages(facts);
  const home = pages.find((page) => page === facts.homePage);
  const text = (value: string | null | undefined): string | null =>
    value?.trim() ? escapeMarkdown(shorten(value, 300)) : null;
  const products = pages.filter(({ inspection }) => inspection.product);
  const others = pages.filter(({ inspection }) => !inspection.product);
  const parts = [
    `# ${text(home?.page.meta.get("og:site_name") ?? home?.page.title) ?? mark("STORE_NAME", "Your store's name.")}`,
    `> ${text(home?.inspection.product ? null : home?.inspection.description) ?? mark("SUMMARY", "One sentence on what you sell and where you deliver.")}`,
    ...section("Products", products),
    ...section("Pages", others),
  ];
  return {
    kind: "llms-txt",
    cures,
    where:
      "Serve this as plain text at /llms.txt. It lists the pages that we read; add your categories and your shipping and returns pages.",
    content: `${parts.join("\n\n")}\n`,
    fill_in: list,
  };
}

/** No prices or stock: they would go stale in a file that nobody updates. */
function section(heading: string, pages: SeenPage[]): string[] {
  const links = pages.map(({ url, page, inspection }) => {
    const name = inspection.product?.name || page.title || pathOf(url);
    return `- [${escapeMarkdown(shorten(name))}](${markdownUrl(url)})`;
  });
  return links.length > 0 ? [`## ${heading}`, links.join("\n")] : [];
}
