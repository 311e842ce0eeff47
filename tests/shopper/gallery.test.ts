import { describe, expect, it } from "vitest";
import { gallery } from "@/tests/stores/gallery";
import { realKinds } from "@/tests/stores/gallery/awkward/real-kinds";
import { generateStore } from "@/tests/stores/generator";
import { walkTestStore } from "@/tests/support/walk-test-store";

// A spread of the stores, to keep the tests quick, and all with a terms box, whose checkout may turn a scout back.
// `npm run bench -- gallery` walks them all.
const spread = gallery.filter(
  ({ name }, place) => (place % 5 === 0 || /terms/.test(name)) && !realKinds.some((kind) => kind.name === name),
);
const stores = [...spread, ...[1, 2, 3, 4].map(generateStore)];

describe.concurrent("a walk agrees with the store's own log", () => {
  for (const store of stores) {
    it(`${store.name}: ${store.exercises}`, async () => {
      const { category, disagreements } = await walkTestStore(store);
      expect(disagreements).toEqual([]);
      expect([store.expected.works ? "reached_checkout" : "right_check_failed", "rightly_undecided"]).toContain(
        category,
      );
    });
  }
});
