import { rubricFor } from "@/lib/scoring/rubric";
import { db } from "@/lib/service/database/client";
import { ordersOpenTo } from "@/lib/service/orders/find";
import { findVisibleRun } from "@/lib/service/reports/access";
import { findStore } from "@/lib/service/stores/find";
import { identifyByCookie } from "@/lib/service/viewers/identify";
import type { Member, Viewer } from "@/lib/service/viewers/viewer";
import { findIncident } from "@/lib/service/watches/list-incidents";

type Finder = (viewer: Viewer, name: string, query: URLSearchParams) => unknown;

/** A visitor is sent to sign in, whether or not the thing exists. */
function forMembers(find: (member: Member, id: string) => unknown): Finder {
  return (viewer, id) => viewer.role === "visitor" || find(viewer, id);
}

/** The pages that show something which may be missing, and how to find it. */
const FINDERS: [RegExp, Finder][] = [
  [/^\/report\/(?!sample$)([^/]+)$/, (viewer, id, query) => findVisibleRun(id, viewer, query.get("share"))],
  [/^\/dashboard\/stores\/(?!new$|confirm$)([^/]+)$/, forMembers(findStore)],
  [/^\/dashboard\/incidents\/([^/]+)$/, forMembers(findIncident)],
  [/^\/order\/([^/]+)$/, forMembers((member, id) => db().order.count({ where: { id, ...ordersOpenTo(member) } }))],
  [/^\/operator$/, forMembers(({ role }) => role === "operator")],
  [/^\/titan\/rubric\/([^/]+)$/, (_, version) => rubricFor(version)],
];

const NOT_A_PAGE = /^\/(api\/|[^/]+\.[a-z]+$)/;

/** Other pages need the database only to know who is signed in. */
const LISTS_RUNS = /^\/(store-index)?$/;

/**
 * What a page throws, `notFound()` included, is drawn only by JavaScript. So a page explains a missing thing itself, and
 * the proxy asks here for its status. Rejects when the database, which the page would need, is down.
 */
export async function pageStatus({ method, url, headers }: Request): Promise<200 | 404> {
  const { pathname, searchParams } = new URL(url);
  if (method === "POST" || NOT_A_PAGE.test(pathname)) return 200;
  const viewer = await identifyByCookie(headers);
  if (LISTS_RUNS.test(pathname)) await db().$queryRaw`SELECT 1`;
  for (const [pattern, find] of FINDERS) {
    const match = pattern.exec(pathname);
    if (match) return (await find(viewer, match[1] ?? "", searchParams)) ? 200 : 404;
  }
  return 200;
}
