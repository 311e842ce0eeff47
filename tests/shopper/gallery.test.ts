import { describe, expect, it } from "vitest";
import { gallery } from "@/tests/stores/gallery";
import { generateStore } from "@/tests/stores/generator";
import { walkTestStore } from "@/tests/support/walk-test-store";

// A spread of the stores, to keep the tests quick. `npm run bench -- gallery` walks them all.
const stores = [...gallery.filter((_, place) => place % 4 === 0), ...[1, 2, 3, 4].map(generateStore)];

describe.concurrent("a walk agrees with the store's own log", () => {
  for (const store of stores) {
    it(`${store.name}: ${store.exercises}`, async () => {
      const { category, disagreements } = await walkTestStore(store);
      expect(disagreements).toEqual([]);
      expect(category).toBe(store.expected.works ? "reached_checkout" : "right_check_failed");
    });
  }
});
