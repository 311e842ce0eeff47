import { describe, expect, it } from "vitest";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { metaTag } from "@/lib/service/claims/proofs/meta-tag";
import { recheckClaims } from "@/lib/service/claims/recheck";
import { optIn, optOut, optOutsAt } from "@/lib/service/consent/opt-outs";
import { db } from "@/lib/service/database/client";
import { showStore } from "@/lib/service/stores/list";
import { createMember, giveClaim } from "@/tests/support/accounts";
import { check, dns, FILE, owner, RECORD, site, store, walkable } from "./claim-setup";
import { homePage, redirect } from "./site";

const CHALLENGE = {
  status: 403,
  headers: { "cf-mitigated": "challenge", server: "cloudflare" },
  body: "Just a moment...",
};

const PASSWORD_PAGE = homePage("", '<form method="post"><input type="password" name="p"><button>Enter</button></form>');

describe("the check before a paid run", () => {
  const publish = {
    dns: (value) => dns.records.set(RECORD, value),
    file: (page) => site.pages.set(`shop.example${FILE}`, page),
    meta: (page) => site.pages.set("shop.example/", page),
  };

  async function prove(method) {
    publish[method]({ dns: [store.token], file: store.token, meta: homePage(metaTag(store.token)) }[method]);
    await check(method);
  }

  async function stateAfter(method, change) {
    await prove(method);
    publish[method](change);
    expect(await walkable()).toContain("shop.example");
    await recheckClaims(owner.userId, "https://www.shop.example/products/mug");
    return (await showStore(owner, store.id)).state;
  }

  it.each([
    ["dns", "no such name", undefined],
    ["dns", "no TXT record", []],
    ["file", "404", { status: 404 }],
    ["file", "other text", "hello"],
    ["meta", "a home page without it", homePage("")],
    ["meta", "a permanent move to another domain", redirect("http://other.example/")],
  ])("ends a %s claim on %s", async (method, _, change) => {
    expect(await stateAfter(method, change)).toBe("lost");
    expect(await walkable()).toEqual([]);
  });

  it.each([
    ["dns", "SERVFAIL", "fail"],
    ["file", "503", { status: 503 }],
    ["file", "429", { status: 429 }],
    ["file", "a dropped connection", "hang up"],
    ["meta", "a bot check", CHALLENGE],
    ["meta", "401", { status: 401 }],
    ["meta", "a page cut off in its head", "<html><head><title>Sh"],
    ["meta", "a temporary redirect to a status page", redirect("http://other.example/", 302)],
    ["meta", "a storefront password page", redirect("/password", 302)],
    ["meta", "a password page at / itself", PASSWORD_PAGE],
    ["file", "a password page in its place", PASSWORD_PAGE],
    ["file", "a permanent redirect to a password page", redirect("/password")],
  ])("keeps a %s claim through %s", async (method, _, change) => {
    site.pages.set("shop.example/password", homePage("", "Opening soon"));
    expect(await stateAfter(method, change)).toBe("verified");
  });

  it("also reads the buyer's other proofs, which widen the run's scope, once an hour", async () => {
    await prove("file");
    const recheckForOtherStore = () => recheckClaims(owner.userId, "other.example");
    await recheckForOtherStore();
    site.pages.clear();
    await recheckForOtherStore();
    expect(await walkable()).toContain("shop.example");
    await db().rateLimit.deleteMany();
    await recheckForOtherStore();
    expect(await walkable()).toEqual([]);
  });

  it("narrows the scope to the proof that is left, and a lost one can be made again", async () => {
    await prove("file");
    expect(await stateAfter("dns", [])).toBe("verified");
    expect(await walkable()).toEqual(["shop.example", "www.shop.example"]);
    await prove("dns");
    expect(await walkable()).toContain("blog.shop.example");
  });
});

describe("a former owner, whose DNS record is gone,", () => {
  async function prove() {
    dns.records.set(RECORD, [store.token]);
    await check("dns");
  }

  it("cannot opt the site out", async () => {
    await prove();
    dns.records.set(RECORD, []);
    await expect(optOut(owner, store.id)).rejects.toMatchObject({ code: "claim_required" });
  });

  it("does not keep it opted out against its new owner", async () => {
    await prove();
    await optOut(owner, store.id);
    const buyer = await createMember();
    const { id } = await giveClaim(buyer, store.url);
    await expect(optIn(buyer, id)).rejects.toMatchObject({ code: "opted_out_by_another" });
    dns.records.set(RECORD, []);
    await optIn(buyer, id);
    expect(await optOutsAt(parseStoreAddress(store.url))).toEqual([]);
  });
});
