import { describe, expect, it } from "vitest";
import { phoneStores } from "@/tests/stores/phone";
import { walkTestStore } from "@/tests/support/walk-test-store";

describe.concurrent("a walk on a phone", () => {
  for (const store of phoneStores) {
    it(`${store.name}: ${store.exercises}`, async () => {
      const { disagreements, run } = await walkTestStore(store, { device: "phone" });
      expect(disagreements).toEqual([]);
      expect(run.verdict.checkout).toBe(store.expected.works ? "reached" : "blocked");
    });
  }
});
