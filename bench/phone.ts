import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { Device } from "@/lib/run/journey-choice";
import { gallery } from "@/tests/stores/gallery";
import { phoneStores, phoneStoresOnDesktop } from "@/tests/stores/phone";
import type { TestStore } from "@/tests/stores/test-store";
import type { Category } from "@/tests/stores/verdict";
import { walkTestStore } from "@/tests/support/walk-test-store";
import type { Figure } from "./figure";

const RIGHT: Category[] = ["reached_checkout", "right_check_failed"];
const LEAST_SHARE = 0.95;

async function walkAll(stores: TestStore[], device: Device): Promise<Category[]> {
  const limit = pLimit(availableParallelism() + 1);
  const chosen = stores.filter(({ name }) => new RegExp(process.env.BENCH_STORES ?? "").test(name));
  async function walk(store: TestStore): Promise<Category> {
    const { category, disagreements } = await walkTestStore(store, { device });
    if (disagreements.length > 0) console.error(`  ${store.name} (${device}): ${disagreements[0]}`);
    return category;
  }
  return Promise.all(chosen.map((store) => limit(walk, store)));
}

function figure(measure: string, categories: Category[], leastShare: number): Figure {
  const right = categories.filter((category) => RIGHT.includes(category)).length;
  const undecided = categories.filter((category) => category === "working_store_undecided").length;
  const marked = categories.filter((category) => category === "rightly_undecided").length;
  const wrong = categories.length - right - undecided - marked;
  return {
    measure,
    value: `${right} of ${categories.length} right, ${marked} undecided as marked, ${undecided} undecided otherwise, ${wrong} wrong`,
    target: `${100 * leastShare}% right, less those marked, and none wrong`,
    met: wrong === 0 && right >= leastShare * (categories.length - marked),
  };
}

/** `BENCH_STORES` is a pattern that picks stores by name. */
export async function run(): Promise<Figure[]> {
  const working = [...phoneStores, ...gallery].filter(({ expected }) => expected.works);
  const hiding = phoneStores.filter(({ expected }) => !expected.works);
  return [
    figure("working stores on a phone", await walkAll(working, "phone"), LEAST_SHARE),
    figure("stores that hide a control on phones, on a phone", await walkAll(hiding, "phone"), 1),
    figure("stores with a phone layout, on a desktop", await walkAll(phoneStoresOnDesktop, "desktop"), 1),
  ];
}
