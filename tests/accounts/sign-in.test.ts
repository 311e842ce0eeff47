import fc from "fast-check";
import { afterAll, describe, expect, it, vi } from "vitest";
import { GET as authRoute } from "@/app/api/auth/[...nextauth]/route";
import { POST as stopRoute } from "@/app/api/mail/stop/route";
import { createKey, listKeys, revokeKey } from "@/lib/service/api-keys";
import { db } from "@/lib/service/database/client";
import { mailAddressSchema } from "@/lib/service/mail/address";
import { sendMail } from "@/lib/service/mail/send";
import { setMailStopped } from "@/lib/service/mail/stop";
import { localPath, sweepExpiredLinks } from "@/lib/service/sign-in/session";
import { ago, DAY, fromNow } from "@/lib/service/time";
import { identifyViewer } from "@/lib/service/viewers/identify";
import { createMember } from "../support/accounts";
import { linkIn, startMailServer } from "../support/mail-server";
import { configure, useService } from "../support/service";

const APP = "http://localhost:3000";
const mail = await startMailServer();

afterAll(() => mail.close());
useService({ env: () => ({ APP_URL: APP, SMTP_URL: mail.url, OPERATOR_EMAILS: "boss@mail.example" }), keepData: true });

function auth(path, form, headers = {}) {
  const init = form ? { method: "POST", body: new URLSearchParams(form), headers } : { headers };
  const params = Promise.resolve({ nextauth: path.split("?")[0].split("/") });
  return authRoute(new Request(`${APP}/api/auth/${path}`, init), { params });
}

async function askForLink(email, callbackUrl = "") {
  await auth("signin/email", { email, callbackUrl });
  return new URL(linkIn(await mail.waitFor(email.toLowerCase())));
}

const redeem = (link) => auth("callback/email", link.searchParams);
const sessionCookie = (response) => response.headers.getSetCookie().find((cookie) => cookie.includes("session-token"));
const viewerWith = (headers) => identifyViewer(new Headers(headers));

describe("signing in", () => {
  it("mails a link that works once, and leads on to where the user was going", async () => {
    const link = await askForLink("Ann@Mail.example", "/dashboard/stores/new?url=shop.example");
    const response = await redeem(link);
    expect(response.headers.get("location")).toBe("/dashboard/stores/new?url=shop.example");
    expect(sessionCookie(response)).toMatch(/HttpOnly; SameSite=Lax/);
    const cookie = sessionCookie(response).split(";")[0];
    expect(await viewerWith({ cookie })).toMatchObject({ role: "owner", email: "ann@mail.example" });
    expect(await (await auth("session", null, { cookie })).json()).toMatchObject({
      user: { email: "ann@mail.example" },
    });

    const again = await redeem(link);
    expect(again.headers.get("location")).toContain("error=link_not_valid");
    expect(sessionCookie(again)).toBeUndefined();
  });

  it("on a public app links to APP_URL whatever the Host header says, and sets a secure cookie", async () => {
    const operator = { OPERATOR_NAME: "Operator", OPERATOR_CONTACT: "boss@mail.example" };
    configure({ ...operator, APP_URL: "https://shopper.example", MAIL_FROM: "no-reply@shopper.example" });
    await auth("signin/email", { email: "public@mail.example" }, { "x-forwarded-host": "other.example" });
    const link = new URL(linkIn(await mail.waitFor("public@mail.example")));
    expect(link.origin).toBe("https://shopper.example");
    const cookie = sessionCookie(await redeem(link));
    expect(cookie).toMatch(/^__Host-.*; Secure/);
    expect(await viewerWith({ cookie: cookie.split(";")[0] })).toMatchObject({ email: "public@mail.example" });
  });

  it("uses no link up on a GET, even of next-auth's own callback", async () => {
    const link = await askForLink("scanned@mail.example");
    expect(link.pathname).toBe("/sign-in/confirm");
    expect(sessionCookie(await auth(`callback/email${link.search}`))).toBeUndefined();
    expect(sessionCookie(await redeem(link))).toBeDefined();
  });

  it("refuses an expired link, and one whose address was changed or left out", async () => {
    const link = await askForLink("late@mail.example");
    const token = link.searchParams.get("token");
    for (const form of [{ token, email: "boss@mail.example" }, { token }, { email: "late@mail.example" }]) {
      expect(sessionCookie(await auth("callback/email", form))).toBeUndefined();
    }
    await db().verificationToken.updateMany({ data: { expires: ago(1000) } });
    expect(sessionCookie(await redeem(link))).toBeUndefined();
  });

  it("stores neither the link's token nor the session's, and signing out ends the session", async () => {
    const link = await askForLink("hashed@mail.example");
    expect(JSON.stringify(await db().verificationToken.findMany())).not.toContain(link.searchParams.get("token"));
    const cookie = sessionCookie(await redeem(link)).split(";")[0];
    expect(JSON.stringify(await db().session.findMany())).not.toContain(cookie.split("=")[1]);
    await auth("signout", {}, { cookie });
    expect(await viewerWith({ cookie })).toEqual({ role: "visitor" });
  });

  it("sends five mails an hour to an address, however it is spelled", async () => {
    const spellings = ["busy@mail.example", " BUSY@mail.example"];
    const responses = await Promise.all(
      [0, 1, 0, 1, 0, 1, 0].map((n) => auth("signin/email", { email: spellings[n] })),
    );
    expect(responses.map(({ status }) => status).sort()).toEqual([303, 303, 303, 303, 303, 429, 429]);
    expect(Number(responses.find(({ status }) => status === 429).headers.get("retry-after"))).toBeGreaterThan(0);
    expect(mail.to("busy@mail.example")).toHaveLength(5);
  });

  it.each([
    ["not an address", 400, "invalid_request"],
    ["a@mail.example, b@mail.example", 400, "invalid_request"],
    ["a@mail.example\r\nBcc: b@mail.example", 400, "invalid_request"],
    ["bounce@mail.example", 502, "mail_not_sent"],
  ])("names the cause for %j", async (email, status, code) => {
    const response = await auth("signin/email", { email });
    expect(await response.json()).toMatchObject({ status, code });
    expect(response.headers.get("refresh")).toContain(`/sign-in?error=${code}`);
  });

  it("never leads off the site", () => {
    const piece = fc.constantFrom("/", "\\", ".", "..", "\t", "@", ":", "other.example", "https:", "blob:", APP);
    fc.assert(
      fc.property(fc.array(piece), (pieces) => {
        expect(new URL(localPath(pieces.join("")), APP).href.startsWith(`${APP}/`)).toBe(true);
      }),
    );
  });

  it("ends a session after its time, and the sweep forgets it", async () => {
    const { cookie, userId } = await createMember();
    await db().session.updateMany({ where: { userId }, data: { expires: ago(1) } });
    expect(await viewerWith({ cookie })).toEqual({ role: "visitor" });
    await sweepExpiredLinks(fromNow(31 * DAY));
    expect([await db().session.count(), await db().verificationToken.count()]).toEqual([0, 0]);
  });
});

describe("API keys", () => {
  const bearer = (key) => viewerWith({ authorization: `Bearer ${key}` });

  it("are stored hashed and work until their own user revokes them", async () => {
    const member = await createMember();
    const key = await createKey(member, "CI");
    expect(JSON.stringify(await db().apiKey.findMany())).not.toContain(key.slice(8, -4));
    expect(await bearer(key)).toMatchObject({ userId: member.userId, via: "api-key" });
    const [{ id, lastUsedAt }] = await listKeys(member);
    expect(lastUsedAt).not.toBeNull();
    await expect(revokeKey(await createMember(), id)).rejects.toMatchObject({ status: 404 });
    await revokeKey(member, id);
    await expect(bearer(key)).rejects.toMatchObject({ status: 401, code: "invalid_api_key" });
  });

  it("each have a limit of their own", async () => {
    configure({ API_KEY_REQUESTS_PER_HOUR: "2" });
    const member = await createMember();
    const [first, second] = [await createKey(member, "one"), await createKey(member, "two")];
    await bearer(first);
    await bearer(first);
    await expect(bearer(first)).rejects.toMatchObject({ status: 429 });
    expect(await bearer(second)).toMatchObject({ role: "owner" });
  });

  it("do not carry the operator's powers", async () => {
    const operator = await createMember("boss@mail.example");
    expect(await viewerWith({ cookie: operator.cookie })).toMatchObject({ role: "operator" });
    expect(await bearer(await createKey(operator, "CI"))).toMatchObject({ role: "owner" });
  });
});

describe("mail", () => {
  const notice = (to, content = {}) =>
    sendMail({ to, kind: "notice", subject: "News", paragraphs: ["Hi"], ...content });

  it("keeps a store's text as text, in the headers and in both parts", async () => {
    const name = '<img src=x>"Mug"\r\nBcc: other@mail.example';
    await notice("text@mail.example", {
      subject: name,
      paragraphs: [name],
      action: { label: name, url: `${APP}/?a&b` },
    });
    const message = await mail.waitFor("text@mail.example");
    expect(message.recipients).toEqual(["text@mail.example"]);
    expect(message.headers.has("bcc")).toBe(false);
    expect(message.text).toContain('<img src=x>"Mug"');
    expect(message.html).not.toContain("<img");
    expect(linkIn(message)).toBe(`${APP}/?a&b`);
  });

  it("stops in one click, except for links that are asked for, and can be resumed", async () => {
    const to = "tired@mail.example";
    await notice(to);
    const header = (name) => mail.to(to)[0].headerLines.find(({ key }) => key === name).line;
    expect(header("list-unsubscribe-post")).toBe("List-Unsubscribe-Post: List-Unsubscribe=One-Click");
    const url = /<(.*)>/.exec(header("list-unsubscribe"))[1];
    const click = (target) =>
      stopRoute(new Request(target, { method: "POST", body: "List-Unsubscribe=One-Click" }), {});

    expect((await click(url.slice(0, -1))).status).toBe(400);
    expect(await notice(to)).toBe("sent");
    expect((await click(url)).status).toBe(204);
    expect(await notice(to)).toBe("stopped");
    configure({ AUTH_SECRET: "the-secret-after-it-was-changed-once" });
    expect(await notice(to)).toBe("stopped");
    expect(await notice(to, { kind: "requested" })).toBe("sent");
    await setMailStopped(to, false);
    expect(await notice(to)).toBe("sent");
    expect(mail.to(to)).toHaveLength(4);
  });

  it("is printed in the terminal without a mail server, with no control characters", async () => {
    configure({ SMTP_URL: undefined });
    const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
    await notice("local@mail.example", { paragraphs: ["Mug\u001b[2J"], action: { label: "Open", url: `${APP}/x` } });
    const printed = write.mock.calls.join("");
    write.mockRestore();
    expect(printed).toContain(`\n${APP}/x\n`);
    expect(printed).not.toContain("\u001b");
  });

  it("takes international domains and unusual mailboxes", () => {
    expect(mailAddressSchema.parse("O'Neil+shop@Bücher.example")).toBe("o'neil+shop@xn--bcher-kva.example");
  });
});
