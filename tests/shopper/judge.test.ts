import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { judgeLog } from "@/lib/checks/judge";
import { judgeSaved, loadBodies } from "@/lib/engine/judge-saved";
import { runWalk } from "@/lib/engine/walk";
import { evidenceSchema } from "@/lib/run/evidence";
import { plainStore, startStore, text } from "@/tests/stores/kit";
import { localRunOptions } from "@/tests/support/run-options";

const options = localRunOptions();
const judged = (log) => judgeLog(log, { maxHops: 3, wasAborted: false });
let saved = "";

// The store and the browser are gone before any test begins.
beforeAll(async () => {
  const store = await startStore(plainStore({ routes: { "GET /checkout": () => text("Down", 500) } }));
  const { evidence } = await runWalk(store.url, options).finally(store.close);
  saved = JSON.stringify(evidence);
});
afterAll(() => vi.doUnmock("@/lib/checks/judge/requests"));
const evidence = () => evidenceSchema.parse(JSON.parse(saved));

describe("a saved walk is judged afresh from its attempts", () => {
  it("whatever an earlier judge made of them", async () => {
    const earlier = evidence();
    earlier.log.checkout.obstacle = { kind: "sign_in", url: earlier.url, detail: "An earlier judge's mistake." };
    const run = await judgeSaved(earlier, options.blobs);
    expect(run.journey).toMatchObject({ stopped_by: "none", stop: { kind: "error_response", status: 500 } });
  });

  it("so that a judge that changes its mind changes the verdict", async () => {
    expect((await judgeSaved(evidence(), options.blobs)).verdict.checkout).toBe("blocked");
    vi.resetModules();
    vi.doMock("@/lib/checks/judge/requests", async (original) => ({
      ...(await original()),
      errorIn: ([first]) => first && { kind: "environment", url: first.after.url, detail: "Twice is not enough." },
    }));
    const { judge } = await import("@/lib/scoring/judge");
    const run = judge(evidence(), await loadBodies(evidence(), options.blobs));
    expect(run).toMatchObject({ verdict: { checkout: "not_tested" }, grade: null });
    expect(run.journey.steps.at(-1).summary).toBe("Twice is not enough.");
  });

  it("and one without attempts, from the stop that it recorded", async () => {
    const old = evidence();
    old.log.attempts = undefined;
    old.log.checkout.obstacle = { kind: "sign_in", url: old.url, detail: "As recorded." };
    expect((await judgeSaved(old, options.blobs)).journey.stopped_by).toBe("login_wall");
  });
});

describe("the judge", () => {
  it("holds an error against nobody that came only once", () => {
    const { log } = evidence();
    for (const request of log.attempts.flatMap(({ requests }) => requests)) request.tries = 1;
    expect(judged(log).checkout.obstacle.kind).toBe("environment");
  });

  it("holds nothing against a control that was only a guess", () => {
    const { log } = evidence();
    for (const { control, goal } of log.attempts) if (control && goal === "checkout") control.is_identified = false;
    expect(judged(log).checkout.obstacle.kind).toBe("environment");
  });

  it("blames no step of a walk that was cut off before its proof", () => {
    const { log } = evidence();
    const proof = log.attempts.findIndex(({ requests }) => requests.some(({ status }) => status === 500));
    fc.assert(
      fc.property(fc.integer({ min: 0, max: proof }), (length) => {
        const { find, add, checkout } = judged({ ...log, attempts: log.attempts.slice(0, length) });
        expect(
          [find, add, checkout].filter((stage) => stage?.obstacle && stage.obstacle.kind !== "environment"),
        ).toEqual([]);
        expect(checkout?.obstacle).not.toBeNull();
      }),
    );
  });
});
