import { expect, it } from "vitest";
import { startDemoStores } from "@/demo";
import { runWalk } from "@/lib/engine/walk";
import { localRunOptions } from "../support/run-options";

it("reaches the Shopify-like demo store's checkout by both routes", async (test) => {
  const demo = await startDemoStores({ healthyPort: 0, brokenPort: 0 });
  test.onTestFinished(demo.close);
  const { run } = await runWalk(demo.agenticUrl, localRunOptions({ tryRoutes: true }));
  expect(run).toMatchObject({ grade: "A", routes: [{ outcome: "reached" }, { outcome: "reached" }] });
});
