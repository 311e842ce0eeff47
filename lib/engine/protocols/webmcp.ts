import { z } from "zod";
import type { GuardedBrowser } from "@/lib/shopper/browser/guarded-browser";
import { callInPage } from "@/lib/shopper/browser/page-calls";

/** From the next page on, notes the WebMCP tools that pages register. */
export async function watchWebMcp(browser: GuardedBrowser): Promise<GuardedBrowser> {
  await browser.page.context().addInitScript('window.__storeShopper?.("recordWebMcp", [])');
  return browser;
}

/** Undefined where the page could not say; the tools are only noted, so that ends nothing. */
export async function webMcpToolsOn({ page }: GuardedBrowser): Promise<string[] | undefined> {
  return (await callInPage(page.mainFrame(), z.array(z.string()), "webMcpTools").catch(() => null)) ?? undefined;
}
