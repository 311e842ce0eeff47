import { afterAll, describe, expect, it } from "vitest";
import { deleteAccount } from "@/lib/service/account/delete";
import { exportAccount } from "@/lib/service/account/export";
import { createKey } from "@/lib/service/api-keys";
import { grantFor, hasConsent } from "@/lib/service/consent/grant";
import { optIn, optOut } from "@/lib/service/consent/opt-outs";
import { db } from "@/lib/service/database/client";
import { newId } from "@/lib/service/ids";
import { findVisibleRun } from "@/lib/service/reports/access";
import { revokeShare, shareRun } from "@/lib/service/reports/share";
import { scanOwnedStore } from "@/lib/service/retests/rescan";
import { startScan } from "@/lib/service/runs/start-scan";
import { setListed } from "@/lib/service/store-index/listing";
import { listRuns } from "@/lib/service/stores/history";
import { listStores, showStore } from "@/lib/service/stores/list";
import { addStore, removeStore } from "@/lib/service/stores/manage";
import { saveWayIn, wayInFor } from "@/lib/service/stores/way-in";
import { VISITOR } from "@/lib/service/viewers/viewer";
import { createMember, giveClaim } from "../support/accounts";
import { startMailServer } from "../support/mail-server";
import { openStore } from "../support/open-store";
import { configure, runQueued, useHosts, useService } from "../support/service";
import { saveRun } from "./runs";

const SHOP = "http://shop.example/";
const PUBLIC_APP = {
  APP_URL: "https://shopper.example",
  MAIL_FROM: "no-reply@shopper.example",
  OPERATOR_NAME: "Operator",
  OPERATOR_CONTACT: "boss@mail.example",
};

const mail = await startMailServer();

afterAll(() => mail.close());
useService({ env: () => ({ OPERATOR_EMAILS: "boss@mail.example", SMTP_URL: mail.url }) });

async function ownerOf(url = SHOP, proves = undefined) {
  const owner = await createMember();
  return { owner, store: await giveClaim(owner, url, proves) };
}

const scannable = (url) => hasConsent({ url, engine: "scan", userId: null });
const endClaims = () => db().claim.updateMany({ data: { endedAt: new Date() } });
const standing = async (run, viewer, share) => (await findVisibleRun(run.id, viewer, share))?.as ?? null;
const shareToken = async (owner, run) => new URL(await shareRun(owner, run.id)).searchParams.get("share");

describe("a store's address", () => {
  it.each([
    [
      "shop.example",
      ["https://shop.example", "http://shop.example/", "www.shop.example", "SHOP.Example", "  shop.example \n"],
    ],
    ["shop.example", ["HTTPS://WWW.Shop.example./?utm_source=mail&fbclid=1", "shop.example:443"]],
    [
      "xn--bcher-kva.example",
      ["bücher.example", "https://www.BÜCHER.example/", "bu\u0308cher.example", "ｂücher。example"],
    ],
  ])("reaches one store, one claim and one scan of %s, however it is typed", async (site, spellings) => {
    const { owner, store } = await ownerOf(site);
    const scan = await startScan({ url: site, client: "a" });
    for (const url of spellings) {
      expect(await addStore(owner, url)).toEqual({ store, created: false });
      expect((await grantFor({ url, engine: "walk", userId: owner.userId })).record.kind).toBe("verified-claim");
      expect((await startScan({ url, client: "a" })).id).toBe(scan.id);
      expect((await listRuns(owner, { url, limit: 5 })).runs).toMatchObject([{ id: scan.id, site }]);
    }
  });

  it("is scanned at the address typed, and nobody is shown one that another visitor typed", async () => {
    const { owner } = await ownerOf();
    const typed = [`${SHOP}?preview=hushhush`, `${SHOP}products/mug`, SHOP];
    const scans = [];
    for (const url of typed) scans.push(await startScan({ url, client: url }));
    expect(scans.map(({ url }) => url)).toEqual(typed);
    expect((await startScan({ url: typed[1], client: "b" })).id).toBe(scans[1].id);
    expect((await listRuns(owner, { url: SHOP, limit: 5 })).runs).toMatchObject([{ url: SHOP }]);
  });

  it("is added once when asked for many times at once", async () => {
    const owner = await createMember();
    await Promise.all(Array.from({ length: 8 }, () => addStore(owner, SHOP)));
    expect(await listStores(owner)).toHaveLength(1);
  });
});

describe("an opt-out", () => {
  it("stops all testing as far as the claim reaches, until it is undone", async () => {
    const { owner, store } = await ownerOf();
    const narrow = await ownerOf("narrow.example", "host");
    await optOut(owner, store.id);
    await optOut(narrow.owner, narrow.store.id);
    const sites = [
      "www.shop.example",
      "blog.shop.example",
      "www.narrow.example",
      "blog.narrow.example",
      "myshop.example",
    ];
    expect(await Promise.all(sites.map(scannable))).toEqual([false, false, false, true, true]);
    await expect(grantFor({ url: SHOP, engine: "walk", userId: owner.userId })).rejects.toMatchObject({
      code: "opted_out",
    });
    await optIn(owner, store.id);
    expect(await scannable("blog.shop.example")).toBe(true);
  });

  it("needs a claim, and one owner cannot undo another's", async () => {
    const stranger = await createMember();
    await expect(optOut(stranger, (await addStore(stranger, SHOP)).store.id)).rejects.toMatchObject({ status: 403 });
    const [first, second] = [await ownerOf(), await ownerOf()];
    await optOut(first.owner, first.store.id);
    await expect(optIn(second.owner, second.store.id)).rejects.toMatchObject({ code: "opted_out_by_another" });
    expect(await scannable(SHOP)).toBe(false);
  });

  it("outlives its account, and a later owner of the whole domain can undo it", async () => {
    const first = await ownerOf();
    await optOut(first.owner, first.store.id);
    await deleteAccount(first.owner, first.owner.email);
    const [narrow, wide] = [await ownerOf(SHOP, "host"), await ownerOf()];
    await expect(optIn(narrow.owner, narrow.store.id)).rejects.toMatchObject({ status: 409 });
    await optIn(wide.owner, wide.store.id);
    expect(await scannable(SHOP)).toBe(true);
  });
});

describe("own stores", () => {
  it("are open to anyone on a local app, and only to the operator on a public one", async () => {
    const [owner, operator] = [await createMember(), await createMember("boss@mail.example")];
    const mayWalk = () =>
      Promise.all(
        [null, owner.userId, operator.userId].map((userId) => hasConsent({ url: SHOP, engine: "walk", userId })),
      );
    configure({ OWN_STORES: "shop.example" });
    expect(await mayWalk()).toEqual([true, true, true]);
    configure({ ...PUBLIC_APP, OWN_STORES: "shop.example" });
    expect(await mayWalk()).toEqual([false, false, true]);
  });
});

describe("the way in", () => {
  const wayIn = { basic: { username: "staging", password: "open-sesame" } };

  it("is stored encrypted, never shown, and given only for its owner's runs while the claim holds", async () => {
    const [{ owner, store }, other] = [await ownerOf(), await ownerOf()];
    await saveWayIn(owner, store.id, wayIn);
    const view = await showStore(owner, store.id);
    expect(view.way_in).toEqual(["basic-auth"]);
    expect(JSON.stringify([view, await db().store.findMany()])).not.toContain("open-sesame");
    expect(await wayInFor(owner.userId, "www.shop.example/cart")).toEqual(wayIn);

    const sealed = (await db().store.findUnique({ where: { id: store.id } })).wayIn;
    await db().store.update({ where: { id: other.store.id }, data: { wayIn: sealed } });
    expect(await wayInFor(other.owner.userId, SHOP)).toBeUndefined();
    await endClaims();
    expect(await wayInFor(owner.userId, SHOP)).toBeUndefined();
    await expect(saveWayIn(owner, store.id, wayIn)).rejects.toMatchObject({ code: "claim_required" });
  });

  it("may be an ACP token alone, which is sealed too", async () => {
    const { owner, store } = await ownerOf();
    await saveWayIn(owner, store.id, { acpToken: "open-sesame" });
    const view = await showStore(owner, store.id);
    expect(view.way_in).toEqual(["acp-token"]);
    expect(JSON.stringify([view, await db().store.findMany()])).not.toContain("open-sesame");
    expect(await wayInFor(owner.userId, SHOP)).toEqual({ acpToken: "open-sesame" });
  });

  it.each([{}, { header: { name: "User-Agent", value: "x" } }, { header: { name: "X-Pass", value: "a\r\nb" } }])(
    "refuses %j and keeps the saved one",
    async (input) => {
      const { owner, store } = await ownerOf();
      await saveWayIn(owner, store.id, wayIn);
      await expect(saveWayIn(owner, store.id, input)).rejects.toMatchObject({ status: 400 });
      expect(await wayInFor(owner.userId, SHOP)).toEqual(wayIn);
    },
  );

  it("lets the owner's scan into a locked store, and keeps that scan private", async (test) => {
    const admitted = `Basic ${btoa("staging:open-sesame")}`;
    const before = ({ headers }) =>
      headers.authorization === admitted ? undefined : { status: 401, headers: {}, body: "" };
    const locked = await openStore(test, { before });
    useHosts({ "shop.example": locked.port });
    const { owner, store } = await ownerOf();
    await saveWayIn(owner, store.id, wayIn);
    const run = await scanOwnedStore(owner, store.id, "a");
    expect(await standing(run, VISITOR)).toBeNull();
    await runQueued();

    const { document } = (await findVisibleRun(run.id, owner)).run;
    expect(document).toMatchObject({
      status: "complete",
      way_in: ["basic-auth"],
      product: { name: expect.any(String) },
    });
    expect(JSON.stringify([document, await db().runEvidence.findMany()])).not.toMatch(/open-sesame|c3RhZ2luZz/);
    expect(await standing(run, VISITOR)).toBeNull();
    expect((await startScan({ url: SHOP, client: "b" })).id).not.toBe(run.id);
  });
});

describe("who sees a report", () => {
  it.each([
    ["lost", () => endClaims()],
    ["expired", () => db().claim.updateMany({ data: { expiresAt: new Date(0) } })],
    ["removed with its store", () => db().store.deleteMany()],
  ])("a share link stays dead when a claim that was %s is made again", async (_, end) => {
    const { owner } = await ownerOf();
    const run = await saveRun({ engine: "walk", userId: owner.userId });
    const token = await shareToken(owner, run);
    await giveClaim(owner, SHOP);
    expect(await standing(run, VISITOR, token)).toBe("shared");
    await end();
    await giveClaim(owner, SHOP);
    expect(await standing(run, VISITOR, token)).toBeNull();
    expect(await standing(run, VISITOR, await shareToken(owner, run))).toBe("shared");
  });

  it("a share link opens one report until it is revoked, and a new link is a new token", async () => {
    const { owner } = await ownerOf();
    const [run, sibling] = await Promise.all([1, 2].map(() => saveRun({ engine: "walk", userId: owner.userId })));
    const token = await shareToken(owner, run);
    expect(await shareToken(owner, run)).toBe(token);
    expect(await standing(run, VISITOR, token)).toBe("shared");
    expect([await standing(sibling, VISITOR, token), await standing(run, VISITOR, "")]).toEqual([null, null]);
    await revokeShare(owner, run.id);
    expect(await shareToken(owner, run)).not.toBe(token);
    expect(await standing(run, VISITOR, token)).toBeNull();
  });

  it("another verified owner of the same store does not see a buyer's report", async () => {
    const [{ owner }, other] = [await ownerOf(), await ownerOf()];
    expect(await standing(await saveRun({ engine: "walk", userId: owner.userId }), other.owner)).toBeNull();
    expect((await listRuns(other.owner, { url: SHOP, limit: 5 })).runs).toEqual([]);
  });

  it.each([
    ["an opt-out", ({ owner, store }) => optOut(owner, store.id), null],
    ["a lost claim", endClaims, "public"],
    ["removing the store", ({ owner, store }) => removeStore(owner, store.id), "public"],
  ])("after %s the buyer keeps it and others lose it", async (_, withdraw, scanStanding) => {
    const { owner, store } = await ownerOf();
    const [walk, scan] = [await saveRun({ engine: "walk", userId: owner.userId }), await saveRun()];
    const token = await shareToken(owner, walk);
    await withdraw({ owner, store });
    expect([await standing(walk, owner), await standing(walk, VISITOR, token)]).toEqual(["owner", null]);
    expect(await standing(scan, VISITOR)).toBe(scanStanding);
    expect(await standing(scan, owner)).not.toBeNull();
    await expect(shareRun(owner, walk.id)).rejects.toMatchObject({ status: 403 });
  });
});

describe("an account", () => {
  function paidOrder({ userId }) {
    const paid = { state: "paid", amount: 4900, currency: "usd", paymentId: "pi_1", startedAt: new Date() };
    return db().order.create({ data: { id: newId(), userId, kind: "walk", url: SHOP, site: "shop.example", ...paid } });
  }

  it("exports as one JSON document with every run and no secret", async () => {
    const { owner, store } = await ownerOf();
    await saveWayIn(owner, store.id, { storefrontPassword: "open-sesame" });
    const key = await createKey(owner, "CI");
    await paidOrder(owner);
    const exported = async () => new Response(await exportAccount(owner)).text();
    expect(JSON.parse(await exported()).runs).toEqual([]);
    for (let count = 0; count < 21; count += 1) await saveRun({ userId: owner.userId });
    await saveRun({ userId: (await createMember()).userId });

    const text = await exported();
    const { runs, ...rest } = JSON.parse(text);
    expect(new Set(runs.map(({ id }) => id)).size).toBe(21);
    expect(rest).toMatchObject({
      account: { email: owner.email },
      stores: [{ id: store.id }],
      orders: [{ price: "$49" }],
    });
    const { hash } = await db().apiKey.findFirst();
    for (const secret of ["open-sesame", key, hash]) expect(text).not.toContain(secret);
  });

  it("exports which reports are shared and which stores joined the index, but no share token", async () => {
    const { owner, store } = await ownerOf();
    const run = await saveRun({ engine: "walk", userId: owner.userId });
    const token = new URL(await shareRun(owner, run.id)).searchParams.get("share");
    await setListed(owner, store.id, true);
    const text = await new Response(await exportAccount(owner)).text();
    expect(JSON.parse(text)).toMatchObject({
      share_links: [{ runId: run.id }],
      store_index: { joined: [{ site: store.site }] },
    });
    expect(text).not.toContain(token);
  });

  it("is deleted with all it holds, but for the record of a refund that is owed", async () => {
    const { owner } = await ownerOf();
    await createKey(owner, "CI");
    const order = await paidOrder(owner);
    const run = await saveRun({ engine: "walk", userId: owner.userId, orderId: order.id, state: "running" });
    await expect(deleteAccount(owner, "someone@else.example")).rejects.toMatchObject({ code: "not_confirmed" });
    await expect(deleteAccount(owner, owner.email)).rejects.toMatchObject({ code: "audit_running" });

    await db().run.update({ where: { id: run.id }, data: { state: "finished", status: "incomplete" } });
    await db().notice.create({ data: { id: newId(), mail: { to: owner.email } } });
    await deleteAccount(owner, owner.email.toUpperCase());
    const tables = ["user", "session", "apiKey", "store", "claim", "run", "notice"];
    expect(await Promise.all(tables.map((table) => db()[table].count()))).toEqual(tables.map(() => 0));
    expect(await db().order.findMany()).toMatchObject([{ userId: null, paymentId: "pi_1", refundState: "due" }]);
  });
});
