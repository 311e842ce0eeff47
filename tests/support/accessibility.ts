import AxeBuilder from "@axe-core/playwright";
import type { Page } from "playwright-core";

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

const VIEWS = [
  { width: 1280, colorScheme: "light", all: true },
  { width: 390, colorScheme: "dark", all: true },
  // Width and scheme meet only in contrast, so the other two pairs need that rule alone.
  { width: 1280, colorScheme: "dark", all: false },
  { width: 390, colorScheme: "light", all: false },
] as const;

/** What axe finds on the open page, light and dark, on a phone and a desktop, and any sideways scrolling. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  const faults = [];
  await page.evaluate('for (const details of document.querySelectorAll("details")) details.open = true');
  for (const { width, colorScheme, all } of VIEWS) {
    await page.setViewportSize({ width, height: 900 });
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    const { violations } = await (all ? axe.withTags(TAGS) : axe.withRules("color-contrast")).analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.html.slice(0, 160)}`));
    if ((await page.evaluate<number>("document.documentElement.scrollWidth")) > width) found.push("scrolls sideways");
    faults.push(...found.map((fault) => `${width} px, ${colorScheme}: ${fault}`));
  }
  return faults;
}
