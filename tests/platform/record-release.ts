// Records this release's database and saved run under tests/fixtures/releases/<version>, for later releases to open.
// Run it once for each release, with PostgreSQL installed: npx tsx tests/platform/record-release.ts
import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { saveRun } from "@/lib/engine/saved-run";
import { createKey } from "@/lib/service/api-keys";
import { closeDatabase, db } from "@/lib/service/database/client";
import { decideDispute } from "@/lib/service/disputes/decide";
import { openDispute } from "@/lib/service/disputes/open";
import { placeOrder } from "@/lib/service/orders/place";
import { settleOrder } from "@/lib/service/orders/settle";
import { shareRun } from "@/lib/service/reports/share";
import { documentOf } from "@/lib/service/runs/read";
import { startScan } from "@/lib/service/runs/start-scan";
import { loadSettings } from "@/lib/service/settings";
import { storedBlobs } from "@/lib/service/storage/run-blobs";
import { saveWayIn } from "@/lib/service/stores/way-in";
import { setWeeklyScan } from "@/lib/service/weekly/manage";
import manifest from "@/package.json";
import { plainStore, startStore, text } from "@/tests/stores/kit";
import { createMember, giveClaim } from "@/tests/support/accounts";
import { freshDatabase } from "@/tests/support/database";
import { useHosts } from "@/tests/support/hosts";
import { postgresProgram } from "@/tests/support/postgres";
import { runQueued } from "@/tests/support/queue";
import { startStripe } from "@/tests/support/stripe/server";
import { countRows, embeddedMajorVersion, RELEASES } from "./releases";
import { findEvidence, reload } from "./runs";

const SHOP = "http://shop.example/";
const ENV = { AUTH_SECRET: "a-secret-that-is-only-used-in-fixtures", OPERATOR_EMAILS: "operator@mail.example" };
const WAY_IN = { header: { name: "x-let-in", value: "only-used-in-fixtures" } };

const folder = join(RELEASES, manifest.version);
const [store, stripe, database] = [
  await startStore(plainStore()),
  await startStripe(),
  await freshDatabase({ postgres: true }),
];

async function buy(owner, kind, afterPaying = () => {}) {
  const { orderId } = await placeOrder(owner, { url: SHOP, kind });
  stripe.ledger.pay((await db().order.findUniqueOrThrow({ where: { id: orderId } })).sessionId);
  afterPaying();
  await settleOrder(orderId);
  await runQueued();
  return db().run.findFirstOrThrow({ where: { orderId } });
}

/** An owner's whole story, so that nearly every table has rows. */
async function liveThroughARelease() {
  await startScan({ url: SHOP, client: "203.0.113.1" });
  const owner = await createMember("owner@shop.example");
  const { id: storeId } = await giveClaim(owner, SHOP);
  await saveWayIn(owner, storeId, WAY_IN);
  await setWeeklyScan(owner, SHOP, true);
  const walk = await buy(owner, "walk");
  await buy(owner, "deep");
  const dispute = await openDispute(owner, walk.id, {
    checks: [documentOf(walk).checks[0].id],
    note: "Is this right?",
  });
  await runQueued();
  await decideDispute(await createMember(ENV.OPERATOR_EMAILS), dispute.id, { decision: "upheld", text: "It is." });
  await buy(owner, "walk", () => store.change({ routes: { "/robots.txt": () => text("Down", 503) } }));
  const queued = await startScan({ url: "waiting.example", client: "203.0.113.1" });
  // The fixture is opened for years.
  await db().claim.updateMany({ data: { expiresAt: new Date("2100-01-01") } });
  await db().session.updateMany({ data: { expires: new Date("2100-01-01") } });
  const shareToken = new URL(await shareRun(owner, walk.id)).searchParams.get("share");
  const apiKey = await createKey(owner, "Fixture");
  return { userId: owner.userId, cookie: owner.cookie, apiKey, shareToken, walkId: walk.id, queuedId: queued.id };
}

/** Plain statements with no psql commands, so that any driver can load them. */
function dump() {
  const args = ["--inserts", "--no-owner", "--no-privileges", "--dbname", database.url];
  const sql = execFileSync(postgresProgram("pg_dump"), args, { encoding: "utf8", maxBuffer: 2 ** 28 });
  return gzipSync(sql.replace(/^\\(un)?restrict .*$/gm, ""));
}

try {
  loadSettings({ ...ENV, ...stripe.env, DATABASE_URL: database.url });
  useHosts({ "shop.example": Number(new URL(store.url).port) });
  const story = await liveThroughARelease();
  const facts = { env: ENV, url: SHOP, wayIn: WAY_IN, ...story, rows: await countRows(database.url) };
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "database.sql.gz"), dump());
  const embeddedPostgres = await embeddedMajorVersion();
  writeFileSync(join(folder, "facts.json"), `${JSON.stringify({ ...facts, embeddedPostgres }, null, 2)}\n`);
  const result = { run: documentOf(await reload(story.walkId)), evidence: await findEvidence(story.walkId) };
  await saveRun(join(folder, "saved-run"), result, storedBlobs(story.walkId));
  const runs = await db().run.findMany({ select: { engine: true, purpose: true, status: true } });
  console.table(runs);
} finally {
  await closeDatabase();
  await Promise.all([store.close(), stripe.close(), database.close()]);
}
