import { undecided } from "@/lib/checks/judge/obstacles";
import { pathOf } from "@/lib/checks/wording";
import type { Page } from "@/lib/extract/page";
import { isEmptyShell } from "@/lib/extract/page-kind";
import { PAGE_TOPICS, type PageTopic, type TopicPage } from "@/lib/run/deep-evidence";
import type { View } from "@/lib/shopper/view/view";
import { findTopicLink } from "@/lib/traces/topic-links";
import type { Session } from "../session";
import { type PageReader, pageOf } from "./reader";

type Opened = Pick<TopicPage, "visit" | "obstacle">;

const isDrawn = (view: View): boolean => !isEmptyShell(pageOf(view));

const FOOTER_TOPICS = ["contact", "privacy", "terms"] as const;
const DOCUMENT = /\.(?:pdf|docx?|odt|rtf)$/i;

/** Reads the pages on shipping, returns, contact and the like that `seen` link to, and then those that these link to. */
export async function gatherTopicPages(
  session: Session,
  reader: PageReader,
  seen: readonly Page[],
): Promise<TopicPage[]> {
  session.progress("policies", "Reading the pages on shipping, returns and contact");
  const pages = [...seen];
  const opened = new Map<string, Opened>();
  const found = new Map<PageTopic, TopicPage>();

  async function open(url: string): Promise<Opened> {
    const unread = (why: string): Opened => ({ visit: null, obstacle: undecided(url, why) });
    const { host, pathname } = new URL(url);
    if (!session.grant.inScope(url)) return unread(`It is on ${host}, which is outside the site that we may test.`);
    if (DOCUMENT.test(pathname)) return unread(`${pathOf(url)} is a file, and we read only web pages.`);
    const reading = await reader.read(url, isDrawn);
    if (!("view" in reading)) return { visit: null, obstacle: reading.obstacle };
    pages.push(pageOf(reading.view));
    return { visit: reading.visit, obstacle: null };
  }

  // With none of a footer's usual links, the footer may be one that is drawn only when it is scrolled to.
  if (seen[0] && !FOOTER_TOPICS.some((topic) => findTopicLink(seen, topic))) {
    const home = await reader.read(seen[0].url, isDrawn, { toItsEnd: true });
    if ("view" in home) pages.push(pageOf(home.view));
  }
  for (const topic of [...PAGE_TOPICS, ...PAGE_TOPICS]) {
    const url = found.has(topic) ? null : findTopicLink(pages, topic);
    if (!url) continue;
    const page = opened.get(url) ?? (await open(url));
    opened.set(url, page);
    found.set(topic, { topic, url, ...page });
  }
  return [...found.values()];
}
