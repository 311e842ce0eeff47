import { expect, it } from "vitest";
import { db, transaction } from "@/lib/service/database/client";
import { leaseNextRun } from "@/lib/service/queue/lease";
import { createRun } from "@/lib/service/runs/create";
import { documentOf } from "@/lib/service/runs/read";
import { storedBlobs } from "@/lib/service/storage/run-blobs";
import { readIndex } from "@/lib/service/store-index/entries";
import { setListed } from "@/lib/service/store-index/listing";
import { findStoreByUrl } from "@/lib/service/stores/find";
import { executeRun } from "@/lib/service/worker/execute-run";
import { createMember, giveClaim } from "../support/accounts";
import { openStore } from "../support/open-store";
import { runQueued, useHosts, useService } from "../support/service";

useService();

const SHOP = "http://shop.example/";

it("carries a round's audit over from a function that ran out of time to the next, and into the index", async (test) => {
  const timeLimit = new AbortController();
  const store = await openStore(test, {
    robots: "User-agent: *\nDisallow: /cart\n",
    // The policy pages are opened after the sample has been saved.
    before: ({ path }) => void (path === "/contact" && timeLimit.abort("function time limit")),
  });
  useHosts({ "shop.example": store.port });
  const owner = await createMember();
  await giveClaim(owner, SHOP);
  await setListed(owner, (await findStoreByUrl(owner.userId, SHOP)).id, true);
  const wish = {
    url: SHOP,
    engine: "deep",
    purpose: "index",
    userId: owner.userId,
    options: { seed: 5, effort: "quick" },
  } as const;
  const { id } = await transaction((tx) => createRun(tx, wish));

  await executeRun(await leaseNextRun("browser"), timeLimit.signal);
  expect(await db().run.findUnique({ where: { id } })).toMatchObject({ state: "queued", failures: 0 });
  const asked = store.paths().length;
  await runQueued();

  const run = documentOf(await db().run.findUnique({ where: { id } }));
  expect(run).toMatchObject({
    status: "complete",
    deep: { seed: 5, effort: "quick", coverage: { products: { done: 4 } } },
  });
  expect(
    store
      .paths()
      .slice(asked)
      .filter((path) => path.startsWith("/products")),
  ).toEqual([]);
  expect(await storedBlobs(id).get(run.traces[0].photograph.image)).not.toBeNull();
  expect(await readIndex()).toMatchObject([
    { site: "shop.example", days: [{ effort: "quick", dimensions: { cart: null } }] },
  ]);
});
