import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { db } from "@/lib/service/database/client";
import { MINUTE, SECOND } from "@/lib/service/time";
import { plainStore, startStore, text } from "@/tests/stores/kit";
import { createMember, giveClaim } from "@/tests/support/accounts";
import { requestScan } from "@/tests/support/api";
import { startApp } from "@/tests/support/app";
import { query } from "@/tests/support/postgres";
import { startWorkerProcess } from "@/tests/support/processes";
import { eventually } from "@/tests/support/programs";
import { type LoopbackStripe, startStripe } from "@/tests/support/stripe/server";
import type { Figure } from "./figure";
import { startHavoc } from "./support/havoc";
import { browsersUnder } from "./support/linux-processes";
import { allRunsFinished, everyHostAt, staged } from "./support/stage";

const SCANS = 1000;
const WALKS = 30;
/** Of the paid stores, every tenth goes down once it has paid, so that there are refunds to count. */
const DOOMED_EVERY = 10;
/** The unpacked browser and the TypeScript loader's cache are meant to stay. */
const KEPT_FILES = /^(store-shopper-chromium-[\d.]+-\d+|tsx-.*|node-compile-cache)$/;

/** The database itself records each time that a run's document is written. */
const COUNT_ENDINGS = `
  CREATE TABLE ending (id text);
  CREATE FUNCTION note_ending() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN INSERT INTO ending VALUES (NEW.id); RETURN NULL; END';
  CREATE TRIGGER note_ending AFTER UPDATE OF document ON "Run" FOR EACH ROW EXECUTE FUNCTION note_ending()`;

/** Orders a walk as its owner would, and returns the Checkout session that is to be paid. */
async function orderWalk(appUrl: string, site: string): Promise<string> {
  const url = `http://${site}/`;
  const owner = await createMember(`owner@${site}`);
  await giveClaim(owner, url);
  const body = JSON.stringify({ url, kind: "walk" });
  const answer = await fetch(`${appUrl}/api/audits`, { method: "POST", headers: { cookie: owner.cookie }, body });
  return (await answer.json()).checkout_url.split("/").pop();
}

async function runFigures(databaseUrl: string, scanIds: string[]): Promise<Figure[]> {
  const runs = await db().run.findMany({ select: { id: true, status: true, failures: true } });
  const { rows } = await query(databaseUrl, "SELECT id FROM ending GROUP BY id HAVING count(*) = 1");
  const endedOnce = new Set(rows.map(({ id }) => id));
  const all = new Set([...scanIds, ...runs.map(({ id }) => id)]);
  const complete = runs.filter(({ status }) => status === "complete").length;
  return [
    {
      measure: "accepted runs that ended exactly once",
      value: `${endedOnce.size} of ${all.size}; ${runs.filter(({ failures }) => failures > 0).length} were retried`,
      target: "all",
      met: all.size >= SCANS + WALKS && endedOnce.size === all.size,
    },
    {
      measure: "runs complete",
      value: `${complete} of ${all.size}, with ${WALKS / DOOMED_EVERY} stores down on purpose`,
      target: "99%",
      met: complete >= 0.99 * all.size,
    },
  ];
}

/** Stripe's own records are the judge: each payment has one run, and one refund exactly if that run is not complete. */
async function paymentFigure({ ledger }: LoopbackStripe): Promise<Figure> {
  let right = 0;
  for (const paymentId of ledger.payments.keys()) {
    const runs = await db().run.findMany({ where: { order: { paymentId } }, select: { status: true } });
    if (runs.length === 1 && ledger.refundsOf(paymentId).length === (runs[0]?.status === "complete" ? 0 : 1)) right++;
  }
  return {
    measure: "payments with one run, and one refund only if it was not complete",
    value: `${right} of ${WALKS}; ${ledger.refunds.size} refunds`,
    target: "all",
    met: right === WALKS,
  };
}

function leftoverFigure(folder: string): Figure {
  const files = readdirSync(folder).filter((name) => !KEPT_FILES.test(name));
  const browsers = browsersUnder(folder).length;
  return {
    measure: "left behind",
    value: `${browsers} browser processes, ${files.length} temporary files ${files.join(" ")}`.trim(),
    target: "none",
    met: browsers + files.length === 0,
  };
}

export function run(): Promise<Figure[]> {
  return staged(async (stage) => {
    const down = new Set<string | undefined>();
    const before = ({ headers }) => (down.has(headers.host) ? text("Down", 503) : undefined);
    const hosts = everyHostAt(stage.keep(await startStore(plainStore({ before }))));
    const [stripe, postgres, TMPDIR] = [stage.keep(await startStripe()), await stage.database(), stage.folder()];
    await query(postgres.url, COUNT_ENDINGS);
    const env = { ...stripe.env, DATABASE_URL: postgres.url, SCANS_PER_HOUR: String(2 * SCANS) };
    const app = stage.keep(await startApp({ env, hosts, worker: false }));
    stripe.deliverTo(app.url);
    const havoc = stage.keep(startHavoc(3, () => startWorkerProcess({ ...app.env, TMPDIR }, { hosts }), TMPDIR));

    const scanIds: string[] = [];
    for (let walk = 1; walk <= WALKS; walk++) {
      const site = `paid${walk}.example`;
      const session = await eventually(() => orderWalk(app.url, site));
      if (walk % DOOMED_EVERY === 0) down.add(site);
      // Halfway, the database crashes, and this payment's webhook arrives while it is down.
      if (walk === WALKS / 2) await postgres.stop();
      stripe.ledger.pay(session);
      if (walk === WALKS / 2) await sleep(3 * SECOND).then(postgres.start);
      while (scanIds.length < (SCANS * walk) / WALKS) {
        scanIds.push(await eventually(() => requestScan(app.url, `http://shop${scanIds.length}.example/`)));
      }
      await eventually(async () => (await db().run.count({ where: { state: "queued" } })) < 60, 10 * MINUTE, 500);
    }
    await eventually(async () => (await db().run.count({ where: { engine: "walk" } })) >= WALKS, 10 * MINUTE, 500);
    await allRunsFinished(20 * MINUTE);
    await havoc.calmDown();
    // Time for the sweeps that send an overdue refund and tidy up after a killed worker.
    await eventually(async () => (await paymentFigure(stripe)).met, 5 * MINUTE, SECOND).catch(() => {});
    await sleep(20 * SECOND);
    await havoc.close();

    const faults = `${havoc.killed.workers} workers and ${havoc.killed.browsers} browsers killed, 1 database crash`;
    return [
      { measure: `${SCANS} scans and ${WALKS} paid walks over 3 workers`, value: faults },
      ...(await runFigures(postgres.url, scanIds)),
      await paymentFigure(stripe),
      leftoverFigure(TMPDIR),
    ];
  });
}
