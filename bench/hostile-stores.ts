import { gzipSync } from "node:zlib";
import { db } from "@/lib/service/database/client";
import type { Run } from "@/lib/service/database/generated/client";
import { documentOf } from "@/lib/service/runs/read";
import { MINUTE, SECOND } from "@/lib/service/time";
import { queueRun, reload, whenFinished } from "@/tests/platform/runs";
import { hang, plainPage, plainStore, startStore, type Visit } from "@/tests/stores/kit";
import { startApp } from "@/tests/support/app";
import type { Figure } from "./figure";
import { browsersUnder } from "./support/linux-processes";
import { staged } from "./support/stage";

const TIME_LIMIT_SECONDS = 120;
/** Gzip members can be joined: about 2 MB that unpack to 2 GB. */
const BOMB = Buffer.concat(Array(200).fill(gzipSync(Buffer.alloc(10_000_000, " "))));

function endless({ response }: Visit): ReturnType<typeof hang> {
  response.writeHead(200, { "content-type": "text/html" });
  const drip = setInterval(() => response.write("<p>More</p>"), 200);
  response.on("close", () => clearInterval(drip));
  return hang();
}

function withScript(script: string): (visit: Visit) => ReturnType<typeof plainPage> {
  return (visit) => plainPage(visit, "Shop", `<a href="/products/enamel-mug">Enamel Mug</a><script>${script}</script>`);
}

const HOME_PAGES = {
  "never ends its response": endless,
  "sends a compression bomb": () => ({
    status: 200,
    headers: { "content-type": "text/html", "content-encoding": "gzip" },
    body: BOMB,
  }),
  "opens endless tabs": withScript("setInterval(() => window.open(location.href), 20)"),
  "spins its script": withScript("for (;;);"),
};

function secondsOf({ startedAt, finishedAt }: Run): number {
  return Math.round((Number(finishedAt) - Number(startedAt)) / SECOND);
}

function describe(run: Run): string {
  const document = documentOf(run);
  const said = document?.status_detail ?? document?.journey?.stop?.detail ?? `grade ${document?.grade}`;
  return `${run.engine} ${run.status} in ${secondsOf(run)} s (${said})`;
}

/** Scans a healthy store again and again until the given runs have ended. Returns those scans. */
async function scanMeanwhile(url: string, others: Run[]): Promise<Run[]> {
  const scans: Run[] = [];
  const unfinished = { id: { in: others.map(({ id }) => id) }, state: { not: "finished" } } as const;
  for (
    const deadline = Date.now() + 8 * MINUTE;
    Date.now() < deadline && (await db().run.count({ where: unfinished }));
  ) {
    scans.push(await whenFinished((await queueRun({ url })).id));
  }
  return scans;
}

export function run(): Promise<Figure[]> {
  return staged(async (stage) => {
    const healthy = stage.keep(await startStore(plainStore({ latencyMs: 200 })));
    const hostile = stage.keep(await startStore(plainStore()));
    const TMPDIR = stage.folder();
    const env = {
      DATABASE_URL: (await stage.database()).url,
      OWN_STORES: `${healthy.ownStores},${hostile.ownStores}`,
      TMPDIR,
    };
    stage.keep(await startApp({ env }));

    const figures: Figure[] = [];
    for (const [behaviour, home] of Object.entries(HOME_PAGES)) {
      hostile.change({ routes: { "GET /": home } });
      const queued = [await queueRun({ url: hostile.url }), await queueRun({ url: hostile.url, engine: "walk" })];
      const healthyWalk = await queueRun({ url: healthy.url, engine: "walk" });
      const others = [...(await scanMeanwhile(healthy.url, queued)), await whenFinished(healthyWalk.id)];
      const runs = await Promise.all(queued.map(({ id }) => reload(id)));
      const unharmed = others.filter(({ status }) => status === "complete").length;
      figures.push({
        measure: `a home page that ${behaviour}`,
        value: `${runs.map(describe).join("; ")}; ${unharmed} of ${others.length} other runs complete`,
        target: `an outcome within ${TIME_LIMIT_SECONDS} s, and other runs go on`,
        met:
          runs.every((each) => each.finishedAt && secondsOf(each) <= TIME_LIMIT_SECONDS) && unharmed === others.length,
      });
    }
    const left = browsersUnder(TMPDIR).length;
    return [...figures, { measure: "browser processes left", value: `${left}`, target: "none", met: left === 0 }];
  });
}
