import { identifyByCookie } from "@/lib/service/viewers/identify";
import { findVisibleRun } from "./access";

const REPORT_PAGE = /^\/report\/(?!sample$)([^/]+)$/;

/**
 * Whether a request is for a report that it will not be shown. A page can set a 404 only by `notFound()`, whose text
 * needs JavaScript, so the page explains and the proxy sets the status. A database failure is the page's to report.
 */
export async function asksForMissingReport({ method, url, headers }: Request): Promise<boolean> {
  const { pathname, searchParams } = new URL(url);
  const id = REPORT_PAGE.exec(pathname)?.[1];
  if (id === undefined || method === "POST") return false;
  try {
    return (await findVisibleRun(id, await identifyByCookie(headers), searchParams.get("share"))) === null;
  } catch {
    return false;
  }
}
