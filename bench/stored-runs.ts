import { db } from "@/lib/service/database/client";
import { plainStore, startStore } from "@/tests/stores/kit";
import { createMember, giveClaim } from "@/tests/support/accounts";
import { awaitDocument, requestScan } from "@/tests/support/api";
import { startApp } from "@/tests/support/app";
import { query } from "@/tests/support/postgres";
import type { Figure } from "./figure";
import { everyHostAt, percentile, type Stage, staged } from "./support/stage";

const STORES = 10;
const WARM_UP = 20;
const VIEWS = 80;

/** Copies of a real scan, one for each minute back in time. A tenth are the owner's, so their own history grows too. */
const COPY_RUN = `
  INSERT INTO "Run" (id, engine, url, site, purpose, "userId", state, document, status, score, grade, "rubricVersion",
    "createdAt", "startedAt", "finishedAt")
  SELECT md5(n::text), engine, 'http://' || copy.site || '/', copy.site, purpose, CASE WHEN n % 10 = 0 THEN $2 END,
    state, document, status, 50 + n % 50, grade, "rubricVersion", copy.at, copy.at, copy.at
  FROM "Run", generate_series(1, $3::int - 1) n, LATERAL (
    SELECT CASE WHEN n % 10 = 0 THEN 'own' || n / 10 % ${STORES} ELSE 'shop' || n END || '.example' AS site,
      "createdAt" - n * interval '1 minute' AS at) copy
  WHERE id = $1`;

/** Starts an app that has this many runs, and returns a function for each page that times one view of it. */
async function appWithRuns(
  stage: Stage,
  hosts: Record<string, number>,
  count: number,
): Promise<Record<string, () => Promise<number>>> {
  const DATABASE_URL = (await stage.database()).url;
  const app = stage.keep(await startApp({ env: { DATABASE_URL }, hosts }));
  const owner = await createMember();
  const stores = [];
  for (let index = 0; index < STORES; index++) stores.push(await giveClaim(owner, `http://own${index}.example/`));
  const id = await requestScan(app.url, "http://own0.example/");
  await awaitDocument(app.url, id);
  await query(DATABASE_URL, COPY_RUN, [id, owner.userId, count]);
  await query(DATABASE_URL, "VACUUM ANALYZE");
  if ((await db().run.count()) !== count) throw new Error("The runs were not stored.");

  const view = (path: string) => async (): Promise<number> => {
    const started = performance.now();
    const response = await fetch(app.url + path, { headers: { cookie: owner.cookie }, redirect: "error" });
    if (!(await response.text()).includes("own0.example")) throw new Error(`${path} does not show the store.`);
    return performance.now() - started;
  };
  return {
    "the report": view(`/report/${id}`),
    "the dashboard": view("/dashboard"),
    "a store's history": view(`/dashboard/stores/${stores[0]?.id}`),
  };
}

export function run(): Promise<Figure[]> {
  return staged(async (stage) => {
    const hosts = everyHostAt(stage.keep(await startStore(plainStore())));
    const [small, large] = [await appWithRuns(stage, hosts, 1000), await appWithRuns(stage, hosts, 100_000)];
    const figures: Figure[] = [];
    for (const page of Object.keys(small)) {
      // In turns, so that a change in the machine's load falls on both.
      const pairs: number[][] = [];
      for (let index = 0; index < WARM_UP + VIEWS; index++) pairs.push([await small[page](), await large[page]()]);
      const [few, many] = [0, 1].map((side) =>
        percentile(
          pairs.slice(WARM_UP).map((pair) => pair[side]),
          0.5,
        ),
      );
      figures.push({
        measure: `${page} with 100,000 runs, against 1,000`,
        value: `${(many / few).toFixed(2)} times (medians ${Math.round(many)} and ${Math.round(few)} ms)`,
        target: "at most 1.5 times",
        met: many / few <= 1.5,
      });
    }
    return figures;
  });
}
