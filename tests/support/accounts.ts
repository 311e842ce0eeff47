import { withoutWww } from "@/lib/consent/hosts";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { recordClaim } from "@/lib/service/claims/standing";
import { db } from "@/lib/service/database/client";
import { newId } from "@/lib/service/ids";
import { hashToken } from "@/lib/service/security/secrets";
import { sessionCookieName } from "@/lib/service/sign-in/session";
import { addStore } from "@/lib/service/stores/manage";
import { DAY, fromNow } from "@/lib/service/time";
import { findMember } from "@/lib/service/viewers/identify";
import { linkIn } from "./mail-server";

/** A signed-in user. `cookie` is a Cookie header's value. */
export async function createMember(email = `owner-${newId().slice(0, 8)}@mail.example`) {
  const user = await db().user.upsert({ where: { email }, create: { email }, update: {} });
  const token = newId();
  await db().session.create({ data: { sessionToken: hashToken(token), userId: user.id, expires: fromNow(DAY) } });
  return { ...(await findMember(user.id)), cookie: `${sessionCookieName()}=${token}` };
}

/** Adds the store with a mailed claim, which no re-check reads again. Returns the store's row. */
export async function giveClaim(member, url, proves = "domain") {
  const { store } = await addStore(member, url);
  const address = parseStoreAddress(url);
  const host = address.domain ? withoutWww(address.hostname) : address.key;
  await recordClaim(store.id, {
    method: "mail",
    host,
    proves,
    location: `admin@${host}`,
    expiresAt: fromNow(365 * DAY),
  });
  return store;
}

/** Signs in as a person does. On the sign-in page already, it goes on to wherever that was asked to lead. */
export async function signInWithBrowser(page, appUrl, mailServer, email) {
  if (!page.url().includes("/sign-in")) await page.goto(`${appUrl}/sign-in`);
  await page.getByLabel("E-mail address").fill(email);
  await page.getByRole("button", { name: "Send me a link" }).click();
  await page.waitForURL(/\/sign-in\/sent/);
  await page.goto(linkIn(await mailServer.waitFor(email, /^Sign in/)));
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.waitForURL((url) => !url.pathname.startsWith("/sign-in"));
}
