import { settings } from "@/lib/service/settings";

/** Where to go after signing in: a path on this site, whatever the link asked for. */
export function localPath(asked: unknown): string {
  const { APP_URL } = settings();
  const url = typeof asked === "string" && asked !== "" ? URL.parse(asked, APP_URL) : null;
  if (url?.origin !== APP_URL || !/^\/(?!\/)/.test(url.pathname)) return "/dashboard";
  return url.pathname + url.search + url.hash;
}
