import type { Attempt, ProductRecord } from "@/lib/run/attempt";
import type { AddStage, Obstacle } from "@/lib/run/walk-evidence";
import { judgeAdd } from "./add";
import { mayHaveAdded } from "./cart-change";
import { MAX_PRODUCTS } from "./find";
import { isProved, isWall, undecided } from "./obstacles";

/** One product's page, and all that was done to buy from it. `add` is null where nothing was tried. */
export interface ProductTrial {
  /** The attempt at which its page was read. */
  reading: Attempt;
  product: ProductRecord;
  attempts: Attempt[];
  add: AddStage | null;
}

const PASSED_OVER = {
  sold_out: "It is sold out.",
  free: "It is priced at zero.",
  elsewhere: "It is sold by a link to another site.",
};

export function trialsIn(attempts: readonly Attempt[]): ProductTrial[] {
  return attempts.flatMap((reading, start) => {
    const { product } = reading;
    if (!product) return [];
    const end = attempts.findIndex(({ goal }, place) => place > start && goal !== "add");
    const own = attempts.slice(start + 1, end < 0 ? undefined : end);
    // How the page loaded may explain why it offers nothing.
    const isLoad = ({ action, purpose }: Attempt): boolean => action === "open" || purpose === "follow";
    const load = attempts.slice(0, start).findLastIndex(isLoad);
    const whole = [...attempts.slice(Math.max(load, 0), start + 1), ...own];
    return [{ reading, product, attempts: whole, add: own.length > 0 ? judgeAdd(whole, [product.name]) : null }];
  });
}

export function whyPassedOver({ product, add }: ProductTrial): string {
  return add?.obstacle?.detail ?? (product.passed_over ? PASSED_OVER[product.passed_over] : "");
}

function withObstacle(trial: ProductTrial, obstacle: Obstacle): ProductTrial {
  return { ...trial, add: trial.add && { ...trial.add, obstacle } };
}

function isUnsold({ add }: ProductTrial): boolean {
  return /^(sold_out|not_for_sale)$/.test(add?.obstacle?.kind ?? "");
}

/** `isExhausted`: the search for further products came to its end. */
function nothingToBuy(trials: readonly ProductTrial[], unsold: ProductTrial, isExhausted: boolean): ProductTrial {
  const obstacle = unsold.add?.obstacle;
  if (!obstacle) return unsold;
  if (unsold.product.is_named && obstacle.kind === "sold_out") {
    return withObstacle(unsold, undecided(obstacle.url, `The product that you named is sold out. ${obstacle.detail}`));
  }
  const products = new Set(trials.map(({ product }) => product.name)).size;
  if (unsold.product.is_named || isExhausted || products >= MAX_PRODUCTS)
    return withObstacle(unsold, { ...obstacle, products });
  return withObstacle(
    unsold,
    undecided(obstacle.url, `${obstacle.detail} We had to stop before we could try enough others.`),
  );
}

/** The trial that the report is about. A fault seen on one product is that product's until a second one shows it. */
export function decisiveTrial(
  trials: readonly ProductTrial[],
  search: "exhausted" | "cut_short" | "ended",
): ProductTrial | undefined {
  const tried = trials.filter(({ add }) => add);
  const last = trials.at(-1);
  if (!last?.add?.obstacle && (last?.add || last?.product.unpressed_add !== undefined)) return last;
  const walled = tried.find(({ add }) => add?.obstacle && isWall(add.obstacle));
  if (walled || tried.length === 0) return walled ?? last;
  const failed = tried.filter((trial) => isProved(trial.add?.obstacle) && !isUnsold(trial));
  const open = tried.find(({ add }) => !isProved(add?.obstacle));
  const showing = ({ add }: ProductTrial): number =>
    failed.filter((other) => other.add?.obstacle?.kind === add?.obstacle?.kind).length;
  const [worst] = failed.toSorted(
    (a, b) => showing(b) - showing(a) || Number(a.add?.clicks === 0) - Number(b.add?.clicks === 0),
  );
  // An add that we could not confirm may well have worked, and then the store sells.
  const mayHaveWorked = tried.find(
    ({ add, attempts }) => !isProved(add?.obstacle) && attempts.some(mayHaveAdded) && add?.cart?.holds_item !== false,
  );
  if (worst?.add?.obstacle && !mayHaveWorked && (showing(worst) > 1 || !open)) {
    const { obstacle } = worst.add;
    const isAlone = failed.length === 1 && search === "cut_short" && !worst.product.is_named;
    return withObstacle(
      worst,
      isAlone
        ? undecided(obstacle.url, `${obstacle.detail} We had to stop before we could try another product.`)
        : { ...obstacle, products: showing(worst) },
    );
  }
  return mayHaveWorked ?? open ?? (tried[0] && nothingToBuy(trials, tried[0], search === "exhausted"));
}
