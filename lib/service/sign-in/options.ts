import { PrismaAdapter } from "@next-auth/prisma-adapter";
import type { AuthOptions } from "next-auth";
import type { Adapter } from "next-auth/adapters";
import EmailProvider, { type SendVerificationRequestParams } from "next-auth/providers/email";
import { db } from "@/lib/service/database/client";
import { log } from "@/lib/service/log";
import { mailAddressSchema } from "@/lib/service/mail/address";
import { sendMail } from "@/lib/service/mail/send";
import { hashToken } from "@/lib/service/security/secrets";
import { settings } from "@/lib/service/settings";
import { DAY, HOUR, SECOND } from "@/lib/service/time";
import { sessionCookieName, usesSecureCookies } from "./session";

const SESSION_SECONDS = (30 * DAY) / SECOND;

export function authOptions(): AuthOptions {
  const { APP_URL, AUTH_SECRET } = settings();
  // next-auth takes its own address from nowhere else but the Host header, which a client chooses.
  process.env.NEXTAUTH_URL = APP_URL;
  const secure = usesSecureCookies();
  return {
    secret: AUTH_SECRET,
    adapter: adapterWithHashedSessions(),
    // A session is never extended.
    session: { strategy: "database", maxAge: SESSION_SECONDS, updateAge: SESSION_SECONDS },
    cookies: {
      sessionToken: { name: sessionCookieName(), options: { httpOnly: true, sameSite: "lax", path: "/", secure } },
    },
    pages: { signIn: "/sign-in", verifyRequest: "/sign-in/sent", error: "/sign-in", signOut: "/dashboard" },
    logger: {
      error: (code, cause) => log.error({ code, err: "error" in cause ? cause.error : cause }, "Sign-in failed"),
    },
    providers: [
      EmailProvider({
        maxAge: HOUR / SECOND,
        normalizeIdentifier: (address) => mailAddressSchema.parse(address),
        sendVerificationRequest: mailLink,
      }),
    ],
  };
}

/** The link opens a page with a button, because mail scanners follow links but press nothing. */
async function mailLink({ identifier, url }: SendVerificationRequestParams): Promise<void> {
  await sendMail({
    to: identifier,
    kind: "requested",
    subject: "Sign in to AI Store Shopper",
    paragraphs: [
      "This link signs you in. It works once, within an hour.",
      "If you did not ask for it, ignore this mail.",
    ],
    action: { label: "Sign in", url: `${settings().APP_URL}/sign-in/confirm${new URL(url).search}` },
  });
}

/** A copy of the database then signs nobody in. */
function adapterWithHashedSessions(): Adapter {
  const { session: sessions } = db();
  const stored = (token: string): { sessionToken: string } => ({ sessionToken: hashToken(token) });
  return {
    ...PrismaAdapter(db()),
    async createSession(session: { sessionToken: string; userId: string; expires: Date }) {
      await sessions.create({ data: { ...session, ...stored(session.sessionToken) } });
      return session;
    },
    async getSessionAndUser(sessionToken) {
      const found = await sessions.findUnique({ where: stored(sessionToken), include: { user: true } });
      return found && { user: found.user, session: { sessionToken, userId: found.userId, expires: found.expires } };
    },
    async deleteSession(sessionToken) {
      await sessions.deleteMany({ where: stored(sessionToken) });
    },
  };
}
