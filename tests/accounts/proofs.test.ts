import { describe, expect, it } from "vitest";
import { confirmClaimLink, findClaimLink, mailClaimLink } from "@/lib/service/claims/by-mail";
import { metaTag } from "@/lib/service/claims/proofs/meta-tag";
import { grantFor } from "@/lib/service/consent/grant";
import { db } from "@/lib/service/database/client";
import { setMailStopped } from "@/lib/service/mail/stop";
import { showStore } from "@/lib/service/stores/list";
import { ago, DAY } from "@/lib/service/time";
import { createMember } from "../support/accounts";
import { linkIn } from "../support/mail-server";
import { configure } from "../support/service";
import {
  add,
  check,
  dns,
  expectRefusal,
  FILE,
  mail,
  owner,
  RECORD,
  rivalToken,
  site,
  store,
  walkable,
} from "./claim-setup";
import { homePage, redirect } from "./site";

describe("a DNS record", () => {
  it("proves the domain and its subdomains", async () => {
    dns.records.set(RECORD, [rivalToken, store.token]);
    await check("dns");
    expect(await walkable()).toEqual(["shop.example", "www.shop.example", "blog.shop.example"]);
    const { record } = await grantFor({ url: "shop.example", engine: "deep", userId: owner.userId });
    expect(record).toEqual({ kind: "verified-claim", evidence: expect.stringContaining("DNS record") });
  });

  it("is read when a panel quoted it or split it into strings", async () => {
    dns.records.set(RECORD, [[`"${store.token.slice(0, 10)}`, `${store.token.slice(10)}"`]]);
    await check("dns");
    expect(await walkable()).toContain("shop.example");
  });

  it("on a subdomain does not prove the domain above", async () => {
    const blog = await add(owner, "blog.shop.example");
    dns.records.set("_ai-store-shopper.blog.shop.example", [blog.token]);
    await check("dns", blog);
    expect(await walkable()).toEqual(["blog.shop.example"]);
  });

  it.each([
    ["no record", () => ["unrelated.example", ["x"]], /no TXT record at _ai-store-shopper.shop.example/],
    ["another user's token", () => [RECORD, [rivalToken]], /token that is not yours/],
    ["other text", () => [RECORD, ["v=spf1 -all"]], /“v=spf1 -all” instead/],
    ["the token with more after it", () => [RECORD, [`${store.token}0`]], /not yours/],
    ["the token on the bare domain", () => ["shop.example", [store.token]], /at shop.example, but it must be at _ai/],
    ["the domain appended twice", () => [`${RECORD}.shop.example`, [store.token]], /shop.example.shop.example, but/],
  ])("says what it found: %s", async (_, record, message) => {
    dns.records.set(...record());
    await expectRefusal(check("dns"), message);
  });

  it("does not take the user's token for another domain", async () => {
    dns.records.set(RECORD, [(await add(owner, "other.example")).token]);
    await expectRefusal(check("dns"), /not yours for this store/);
  });

  it("tells an outage from a missing record", async () => {
    dns.records.set(RECORD, "fail");
    await expectRefusal(check("dns"), /gave no answer/, "proof_unreachable");
  });
});

describe("a file", () => {
  it("proves one host and its www twin, for everyone listed in it", async () => {
    site.pages.set(`shop.example${FILE}`, `\ufeff${rivalToken}\r\n ${store.token} \r\n`);
    await check("file");
    expect(await walkable()).toEqual(["shop.example", "www.shop.example"]);
  });

  it("may be redirected to the www twin", async () => {
    site.pages.set(`shop.example${FILE}`, redirect(`http://www.shop.example${FILE}`));
    site.pages.set(`www.shop.example${FILE}`, store.token);
    await check("file");
    expect(await walkable()).toContain("shop.example");
  });

  it.each([
    ["nothing", () => ({ status: 404, body: store.token }), /answered 404/],
    ["another user's token", () => rivalToken, /token that is not yours/],
    ["a page with the token in a review", () => homePage("", `<p class="review">\n${store.token}\n</p>`), /a web page/],
    ["the token inside a line", () => `Not found: ${store.token}`, /“Not found: /],
    ["an empty file", () => "", /holds nothing/],
  ])("says what it found: %s", async (_, page, message) => {
    site.pages.set(`shop.example${FILE}`, page());
    await expectRefusal(check("file"), message);
  });

  it.each([
    `other.example${FILE}`,
    `blog.shop.example${FILE}`,
    `shop.example:8080${FILE}`,
    "shop.example/uploads/a.txt",
  ])("does not follow a redirect to %s", async (target) => {
    site.pages.set(`shop.example${FILE}`, redirect(`http://${target}`));
    site.pages.set(target, store.token);
    await expectRefusal(check("file"), /redirects to .* where a proof does not count/);
    expect(site.requests).not.toContain(target);
  });

  it("on a high port does not speak for the name", async () => {
    const staging = await add(owner, "http://shop.example:8080");
    site.pages.set(`shop.example:8080${FILE}`, staging.token);
    await expectRefusal(check("file", staging), /answered 404/);
  });

  it("is read from a loopback address only when that is an own store", async () => {
    const host = `127.0.0.1:${site.port}`;
    await expect(add(owner, host)).rejects.toMatchObject({ code: "private_address" });
    configure({ OWN_STORES: host });
    const own = await add(owner, host);
    site.pages.set(host + FILE, own.token);
    await check("file", own);
    expect(await showStore(owner, own.id)).toMatchObject({ state: "verified", own_store: true });
  });
});

describe("a meta tag", () => {
  it("proves one host and its www twin, after a redirect within the site", async () => {
    const pixel = '<noscript><img src="/pixel"></noscript><script>document.write("<div>")</script>';
    site.pages.set("shop.example/", redirect("/en/", 302));
    site.pages.set("shop.example/en/", homePage(pixel + metaTag(rivalToken) + metaTag(store.token)));
    await check("meta");
    expect(await walkable()).toEqual(["shop.example", "www.shop.example"]);
  });

  it.each([
    ["no tag", () => homePage("<title>Shop</title>"), /has no ai-store-shopper tag/],
    ["another user's token", () => homePage(metaTag(rivalToken)), /token that is not yours/],
    ["the token in a review", () => homePage("", `<p>Great! ${store.token}</p>`), /not as a meta tag in the head/],
    ["the tag in a review", () => homePage("", `<div>${metaTag(store.token)}</div>`), /not as a meta tag in the head/],
    ["a second head in a review", () => homePage("", `<head>${metaTag(store.token)}</head>`), /not as a meta tag/],
    ["a review with no body tag", () => `<title>Shop</title>Great! ${metaTag(store.token)}`, /not as a meta tag/],
    ["the tag in a comment", () => homePage(`<!-- ${metaTag(store.token)} -->`), /not as a meta tag/],
    ["the tag in the title", () => homePage(`<title>${metaTag(store.token)}</title>`), /not as a meta tag/],
    [
      "a review in JSON-LD",
      () => homePage(`<script>{"review":'${metaTag(store.token)}'}</script>`),
      /not as a meta tag/,
    ],
    ["a redirect off the domain", () => redirect("http://other.example/"), /redirects to http:\/\/other.example/],
  ])("says what it found: %s", async (_, page, message) => {
    site.pages.set("shop.example/", page());
    site.pages.set("other.example/", homePage(metaTag(store.token)));
    await expectRefusal(check("meta"), message);
  });
});

describe("a mailed link", () => {
  async function tokenMailedTo(address, target = store) {
    await mailClaimLink(owner, target.id, address);
    return new URL(linkIn(await mail.waitFor(address.toLowerCase()))).searchParams.get("token");
  }

  it.each(["admin", "Hostmaster", "webmaster"])("to %s@ proves the domain and its subdomains", async (mailbox) => {
    await confirmClaimLink(owner, await tokenMailedTo(`${mailbox}@shop.example`));
    expect(await walkable()).toEqual(["shop.example", "www.shop.example", "blog.shop.example"]);
  });

  it.each(["sales", "admin+me"])("to %s@ proves one host and its www twin", async (mailbox) => {
    await confirmClaimLink(owner, await tokenMailedTo(`${mailbox}@shop.example`));
    expect(await walkable()).toEqual(["shop.example", "www.shop.example"]);
  });

  it("works once, only for the user who asked, and not by being looked at", async () => {
    const token = await tokenMailedTo("admin@shop.example");
    await expect(confirmClaimLink(await createMember(), token)).rejects.toMatchObject({ status: 404 });
    expect(await findClaimLink(owner, token)).not.toBeNull();
    expect(await walkable()).toEqual([]);
    const results = await Promise.allSettled([1, 2, 3].map(() => confirmClaimLink(owner, token)));
    expect(results.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
  });

  it("expires, and so does its claim after a year", async () => {
    const stale = await tokenMailedTo("admin@shop.example");
    await db().claimLink.updateMany({ data: { expiresAt: ago(1) } });
    await expect(confirmClaimLink(owner, stale)).rejects.toMatchObject({ code: "link_not_valid" });

    await confirmClaimLink(owner, await tokenMailedTo("admin@shop.example"));
    const { claim } = await showStore(owner, store.id);
    expect(Math.round((Date.parse(claim.expires_at) - Date.parse(claim.verified_at)) / DAY)).toBe(365);
    await db().claim.updateMany({ where: { storeId: store.id }, data: { expiresAt: ago(1) } });
    expect((await showStore(owner, store.id)).state).toBe("expired");
    expect(await walkable()).toEqual([]);
  });

  it.each([
    ["gmail.com", "someone@gmail.com", /public mail provider/],
    ["gmx.de", "admin@gmx.de", /public mail provider/],
    ["shop.example", "shop.example@outlook.com", /public mail provider/],
    ["shop.example", "admin@other.example", /is not at shop.example/],
    ["shop.example", "admin@myshop.example", /is not at shop.example/],
    ["shop.example", "admin@blog.shop.example", /is not at shop.example/],
    ["blog.shop.example", "sales@shop.example", /proves only shop.example/],
    ["a.myshopify.com", "admin@b.myshopify.com", /is not at a.myshopify.com/],
    ["a.myshopify.com", "admin@myshopify.com", /is not at a.myshopify.com/],
  ])("for %s is not sent to %s", async (url, address, message) => {
    await expectRefusal(mailClaimLink(owner, (await add(owner, url)).id, address), message, "address_proves_nothing");
    expect(mail.to(address)).toEqual([]);
  });

  it("is limited, respects a stop of our mail, and reports a refused mailbox", async () => {
    const send = (mailbox) => mailClaimLink(owner, store.id, `${mailbox}@shop.example`);
    const flood = await Promise.allSettled(Array.from({ length: 6 }, () => send("flood")));
    expect(flood.flatMap(({ reason }) => reason?.status ?? [])).toEqual([429]);
    await setMailStopped("quiet@shop.example", true);
    await expectRefusal(send("quiet"), /has stopped our mail/, "mail_stopped");
    await expect(send("bounce")).rejects.toMatchObject({ code: "mail_not_sent" });
  });
});

describe("neighbours on myshopify.com", () => {
  it("gain nothing from each other's proofs", async () => {
    const [a, b] = [await add(owner, "http://a.myshopify.com"), await add(owner, "http://b.myshopify.com")];
    dns.records.set("_ai-store-shopper.myshopify.com", [b.token]);
    site.pages.set("b.myshopify.com/", redirect("http://a.myshopify.com/"));
    site.pages.set("a.myshopify.com/", homePage(metaTag(a.token) + metaTag(b.token)));
    await expectRefusal(check("dns", b), /no TXT record/);
    await expectRefusal(check("meta", b), /redirects to/);
    await check("meta", a);
    expect(await walkable()).toEqual(["a.myshopify.com"]);
  });

  it("cannot claim the platform's own name", async () => {
    await expect(add(owner, "myshopify.com")).rejects.toMatchObject({ code: "not_claimable" });
  });
});
