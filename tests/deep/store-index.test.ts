import { describe, expect, it } from "vitest";
import { optOut } from "@/lib/service/consent/opt-outs";
import { db } from "@/lib/service/database/client";
import { newId } from "@/lib/service/ids";
import { readIndex, recordIndexEntries } from "@/lib/service/store-index/entries";
import { setListed } from "@/lib/service/store-index/listing";
import { startRound } from "@/lib/service/store-index/rounds";
import { findStoreByUrl } from "@/lib/service/stores/find";
import { addStore } from "@/lib/service/stores/manage";
import { createMember, giveClaim } from "../support/accounts";
import { useService } from "../support/service";
import { audited } from "./evidence";

useService({ env: { OPERATOR_EMAILS: "operator@mail.example" } });

const NOW = new Date("2026-12-20T12:00:00Z");

async function owner(site, { joins = true } = {}) {
  const [member, url] = [await createMember(), `https://${site}/`];
  await giveClaim(member, url);
  const store = await findStoreByUrl(member.userId, url);
  if (joins) await setListed(member, store.id, true);
  return { member, store };
}

async function finished({ store }, started_at, { purpose = "index", ...changes } = {}) {
  const document = { ...audited().run, started_at, ...changes };
  const { url, site, userId } = store;
  await db().run.create({
    data: {
      id: newId(),
      url,
      site,
      userId,
      engine: "deep",
      purpose,
      state: "finished",
      status: document.status,
      document,
    },
  });
  await recordIndexEntries();
}

describe("the store index", () => {
  it("shows each day's latest complete audit of a round, for 90 days", async () => {
    const shop = await owner("shop.example");
    expect(await readIndex(NOW)).toEqual([]);
    for (const at of ["2026-09-01T10", "2026-12-18T09", "2026-12-19T08", "2026-12-19T20"])
      await finished(shop, `${at}:00:00.000Z`);
    await finished(shop, "2026-12-20T08:00:00.000Z", { status: "partial" });
    await finished(shop, "2026-12-20T09:00:00.000Z", { purpose: "order" });
    const [{ site, days }, ...others] = await readIndex(NOW);
    expect([site, others]).toEqual(["shop.example", []]);
    expect(days.map(({ auditedAt }) => auditedAt.toISOString().slice(0, 13))).toEqual([
      "2026-12-19T20",
      "2026-12-18T09",
    ]);
    expect(days[0]).toMatchObject({ effort: "standard", dimensions: { reach: 100 } });
  });

  it.each([
    ["leaves", ({ member, store }) => setListed(member, store.id, false)],
    ["opts out", ({ member, store }) => optOut(member, store.id)],
    ["loses the claim", () => db().claim.updateMany({ data: { endedAt: new Date() } })],
  ])("drops a store at once when its owner %s", async (_, withdraw) => {
    const shop = await owner("shop.example");
    await finished(shop, "2026-12-19T08:00:00.000Z");
    expect(await readIndex(NOW)).toHaveLength(1);
    await withdraw(shop);
    expect(await readIndex(NOW)).toEqual([]);
  });

  it("cannot be joined without a claim", async () => {
    const member = await createMember();
    const { store } = await addStore(member, "https://shop.example/");
    await expect(setListed(member, store.id, true)).rejects.toMatchObject({ code: "claim_required" });
  });

  it("is audited by the operator alone, one round at a time, at one effort and only where owners joined", async () => {
    const operator = await createMember("operator@mail.example");
    await expect(startRound(operator, "quick")).rejects.toMatchObject({ code: "index_empty" });
    const [{ member }] = [
      await owner("a.example"),
      await owner("b.example"),
      await owner("c.example", { joins: false }),
    ];
    await expect(startRound(member, "quick")).rejects.toMatchObject({ status: 403 });
    await expect(startRound(operator, "heroic")).rejects.toMatchObject({ status: 400 });
    expect(await startRound(operator, "quick")).toBe(2);
    await expect(startRound(operator, "quick")).rejects.toMatchObject({ code: "round_under_way" });
    const [first, second] = await db().run.findMany({ orderBy: { site: "asc" } });
    expect([first.site, second.site, first.options.effort, second.options]).toEqual([
      "a.example",
      "b.example",
      "quick",
      first.options,
    ]);
  });
});
