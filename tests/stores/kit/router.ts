import { notFound, text } from "./replies";
import type { Reply, Visit } from "./types";

function matchRoute(key: string, { method, path }: Visit): Record<string, string> | null {
  const [wantedMethod, pattern = ""] = key.includes(" ") ? key.split(" ") : [null, key];
  if (wantedMethod && wantedMethod !== (method === "HEAD" ? "GET" : method)) return null;
  const source = pattern.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/:([a-z]+)/g, "(?<$1>[^/]+)");
  const match = new RegExp(`^${source}$`).exec(path);
  return match && { ...match.groups };
}

function robotsReply({ store: { robots }, path, origin }: Visit): Reply | undefined {
  if (path !== "/robots.txt" || robots === undefined) return undefined;
  if (robots === null) return notFound();
  return { ...text(""), body: typeof robots === "string" ? robots.replaceAll("{origin}", origin) : robots };
}

/** Later routes are tried first, so an override wins however its key is spelled. */
export async function answer(visit: Visit): Promise<Reply> {
  const { before, routes } = visit.store;
  const early = await before?.(visit);
  if (early) return early;
  for (const [key, route] of Object.entries(routes).reverse()) {
    const params = matchRoute(key, visit);
    const reply = params && (await route({ ...visit, params }));
    if (reply) return reply;
  }
  return robotsReply(visit) ?? (await routes["*"]?.(visit)) ?? notFound();
}
