import { parseCookie } from "cookie";
import { db } from "@/lib/service/database/client";
import type { User } from "@/lib/service/database/generated/client";
import { hashToken } from "@/lib/service/security/secrets";
import { settings } from "@/lib/service/settings";

export function usesSecureCookies(): boolean {
  return settings().APP_URL.startsWith("https:");
}

/** `__Host-` keeps a sibling subdomain from planting a session of its own. */
export function sessionCookieName(): string {
  return `${usesSecureCookies() ? "__Host-" : ""}next-auth.session-token`;
}

export async function findSessionUser(cookieHeader: string): Promise<User | null> {
  const token = parseCookie(cookieHeader)[sessionCookieName()];
  if (!token) return null;
  const where = { sessionToken: hashToken(token), expires: { gt: new Date() } };
  return (await db().session.findUnique({ where, select: { user: true } }))?.user ?? null;
}

/** Where to go after signing in: a path on this site, whatever the link asked for. */
export function localPath(asked: unknown): string {
  const { APP_URL } = settings();
  const url = typeof asked === "string" && asked !== "" ? URL.parse(asked, APP_URL) : null;
  if (url?.origin !== APP_URL || !/^\/(?!\/)/.test(url.pathname)) return "/dashboard";
  return url.pathname + url.search + url.hash;
}

/** Forgets lapsed sessions and links, and with them the addresses of people who never signed in. */
export async function sweepExpiredLinks(now: Date = new Date()): Promise<void> {
  await db().session.deleteMany({ where: { expires: { lt: now } } });
  await db().verificationToken.deleteMany({ where: { expires: { lt: now } } });
  await db().claimLink.deleteMany({ where: { expiresAt: { lt: now } } });
}
