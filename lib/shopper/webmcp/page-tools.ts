import { setTimeout as delay } from "node:timers/promises";
import { z } from "zod";
import type { PageTool } from "@/lib/run/route-evidence";
import type { GuardedBrowser } from "../browser/guarded-browser";
import { callInPage } from "../browser/page-calls";

const MOST_TOOLS = 100;
const LONGEST = { name: 128, description: 2000, schema: 20_000 };
const LIST_LIMIT_MS = 3000;
const POLL_MS = 50;

/** The tools of the page in our tab. Null where the browser has no WebMCP, or the page would not say. */
export async function listTools({ page }: GuardedBrowser): Promise<PageTool[] | null> {
  const [tools, unsent] = await Promise.all([
    page.webmcp.tools({ timeout: LIST_LIMIT_MS }).catch(() => null),
    callInPage(page.mainFrame(), z.array(z.string()), "toolsAwaitingPerson"),
  ]);
  if (!tools) return null;
  // What is cut short cannot be judged safe.
  return tools.slice(0, MOST_TOOLS).map(({ name, description, inputSchema = null, annotations }) => {
    const isTooLong = description.length > LONGEST.description || JSON.stringify(inputSchema).length > LONGEST.schema;
    return {
      name: name.slice(0, LONGEST.name),
      description: description.slice(0, LONGEST.description),
      input_schema: isTooLong ? null : z.json().catch(null).parse(inputSchema),
      consequential: isTooLong || annotations?.consequential === true,
      awaits_person: unsent?.includes(name) ?? false,
    };
  });
}

/** Pages register their tools late and one by one, so this looks until they are enough or the time is up. */
export async function awaitTools(
  browser: GuardedBrowser,
  limitMs: number,
  areEnough: (tools: PageTool[]) => boolean,
): Promise<PageTool[] | null> {
  const endsAt = Date.now() + limitMs;
  for (;;) {
    const tools = await listTools(browser);
    if ((tools && areEnough(tools)) || Date.now() >= endsAt) return tools;
    await delay(POLL_MS, undefined, { signal: browser.access.signal });
  }
}
