import type { Attempt } from "@/lib/run/attempt";
import type { AddStage, CheckoutStage, FindStage, Obstacle, WalkLog } from "@/lib/run/walk-evidence";
import { pathOf } from "../wording";
import { judgeCheckout } from "./checkout";
import { GIVEN_ADDRESS, judgeSearch } from "./find";
import { said, undecided } from "./obstacles";
import { decisiveTrial, type ProductTrial, trialsIn, whyPassedOver } from "./products";

type Stages = Pick<WalkLog, "find" | "purchase_paths" | "add" | "unpressed_add" | "checkout" | "handoff">;

const NO_STAGES: Stages = {
  find: null,
  purchase_paths: null,
  add: null,
  unpressed_add: null,
  checkout: null,
  handoff: null,
};

function stoppedSearch(last: Attempt | undefined, obstacle: Obstacle | null): FindStage | null {
  return last && obstacle
    ? { at: last.at, url: obstacle.url, obstacle, hops: null, product_visit: null, passed_over: [] }
    : null;
}

/** `obstacle` is what a search from the home page ran into, where only its address led to the product. */
function foundStage(trial: ProductTrial, trials: readonly ProductTrial[], obstacle: Obstacle | null): FindStage {
  const { reading, product } = trial;
  const others = trials.filter((other) => other.product.name !== product.name);
  return {
    at: reading.at,
    url: reading.after.url,
    obstacle,
    hops: product.hops,
    product_visit: product.visit,
    passed_over: others.map((other) => ({ url: other.reading.after.url, why: whyPassedOver(other) })),
  };
}

/** Where no cart could be read, the item listed at the checkout, or beside its sign-in, proves the add, and so does a handoff. */
function provedAtCheckout(add: AddStage, checkout: CheckoutStage | null, last: Attempt | undefined): AddStage {
  if (add.obstacle?.kind !== "environment" || add.cart || !checkout) return add;
  if (checkout.obstacle && checkout.obstacle.kind !== "sign_in") return add;
  if (last?.handoff) return { ...add, obstacle: null };
  const line = last?.after.cart?.lines.find(({ product }) => product === "item");
  if (!line) return add;
  const { text: quote, quantity, prices: line_prices } = line;
  return {
    ...add,
    obstacle: null,
    cart: { source: "checkout", url: checkout.url, holds_item: true, quote, quantity, line_prices },
  };
}

function stagesOf(attempts: readonly Attempt[], maxHops: number): Stages {
  const trials = trialsIn(attempts);
  const searching = attempts.filter(({ goal }) => goal === "find");
  const untried = searching.at(-1)?.dead_end?.untried.length;
  const isExhausted = searching.some(({ dead_end }) => dead_end?.untried.length === 0);
  const trial = decisiveTrial(trials, isExhausted ? "exhausted" : untried ? "cut_short" : "ended");
  if (!trial) return { ...NO_STAGES, find: stoppedSearch(searching.at(-1), judgeSearch(searching, maxHops)) };
  const onward = attempts.filter(({ goal }) => goal === "checkout");
  const fromHome = searching.slice(
    0,
    searching.findIndex(({ lead }) => lead?.id === GIVEN_ADDRESS),
  );
  const handedOff = attempts.find(({ handoff }) => handoff);
  const checkout =
    handedOff?.goal === "add"
      ? {
          at: handedOff.at,
          url: handedOff.before.url,
          obstacle: null,
          confirm_ms: null,
          sign: handedOff.sign?.words ?? null,
          fields: [],
        }
      : judgeCheckout(onward, trial.attempts);
  const add = trial.add && provedAtCheckout(trial.add, checkout, onward.at(-1));
  return {
    find: foundStage(trial, trials, trial.product.hops === null ? judgeSearch(fromHome, maxHops) : null),
    purchase_paths: trial.product.paths,
    add,
    unpressed_add: trial.product.unpressed_add ?? null,
    checkout: add && !add.obstacle ? checkout : null,
    handoff: handedOff?.handoff ? { ...handedOff.handoff, on: handedOff.goal === "add" ? "add" : "checkout" } : null,
  };
}

/** Nothing is passed or blamed at the step in which the store took an order. */
function afterOrder(stages: Stages, { goal, at, after, order_seen = "" }: Attempt): Stages {
  const detail = `A control that did not say so placed an order: the store answered ${said(order_seen)} at ${pathOf(after.url)}. Please cancel it.`;
  const stopped = { at, url: after.url, obstacle: undecided(after.url, detail) };
  if (stages.checkout && goal === "checkout") return { ...stages, checkout: { ...stages.checkout, ...stopped } };
  if (stages.add) return { ...stages, add: { ...stages.add, ...stopped }, checkout: null };
  return { ...NO_STAGES, find: { ...stopped, hops: null, product_visit: null, passed_over: [] } };
}

/** A stage that an abort cut off has proved nothing, and is left out. */
function withoutUnfinished(stages: Stages): Stages {
  const finished = <Stage extends { obstacle: Obstacle | null }>(stage: Stage | null): Stage | null =>
    stage?.obstacle ? null : stage;
  return { ...stages, find: finished(stages.find), add: finished(stages.add), checkout: finished(stages.checkout) };
}

/** The log with its stages as its attempts bear them out. A log from before there were attempts stands as recorded. */
export function judgeLog(log: WalkLog, { maxHops, wasAborted }: { maxHops: number; wasAborted: boolean }): WalkLog {
  const { attempts } = log;
  if (!attempts) return log;
  const ordered = attempts.find(({ order_seen }) => order_seen);
  const judged = stagesOf(attempts, maxHops);
  const stages = ordered ? afterOrder(judged, ordered) : wasAborted ? withoutUnfinished(judged) : judged;
  const stop = [stages.add ? null : stages.find, stages.add, stages.checkout].find(
    (stage) => stage?.obstacle,
  )?.obstacle;
  const ending = { kind: stop ? "stop" : "arrive", summary: stop?.detail ?? arrivalOf(stages) } as const;
  return {
    ...log,
    ...stages,
    moves: log.moves.map((move) => (move.kind === "stop" || move.kind === "arrive" ? { ...move, ...ending } : move)),
    order_seen: ordered?.order_seen ? { url: ordered.after.url, quote: ordered.order_seen } : null,
    model_helped: attempts.flatMap(({ by, result, summary }) => (by === "model" && result === "done" ? [summary] : [])),
  };
}

function arrivalOf({ add, handoff }: Stages): string {
  if (!add) return "Read the product's page, and stopped: robots.txt closes the cart or checkout to us";
  return handoff
    ? `The store handed off to ${handoff.host}; we stopped there`
    : "Reached the checkout form, and stopped";
}
