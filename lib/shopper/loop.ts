import type { Goal } from "@/lib/run/attempt";
import { follow } from "./act/follow";
import { perform } from "./act/perform";
import { record } from "./act/record";
import type { Action, Outcome, Proposer } from "./action";
import { permitFor } from "./permits/permit";
import type { Shopper } from "./shopper";

/** What was begun in time may take this much longer. */
const FINISHING_MS = 25_000;

async function takeTurn(shopper: Shopper, goal: Goal, proposed: Action): Promise<Outcome> {
  const before = shopper.view;
  // A proposer may hold a control from an earlier look. The permit goes by what it is now.
  const action =
    "control" in proposed ? { ...proposed, control: before.byKey(proposed.control.key) ?? proposed.control } : proposed;
  const permit = permitFor(shopper, action);
  const deed = await perform(shopper, action, permit);
  const sequel = await follow(shopper, goal, action, deed);
  shopper.view = sequel.view;
  return record(shopper, { goal, action, permit, before, deed, sequel });
}

/**
 * The one loop: a proposer proposes, the permit decides, the browser acts, and the attempt is written down.
 * It says of nothing whose fault it is. Null when the visit ended before the proposer did.
 */
export async function pursue<Result>(shopper: Shopper, goal: Goal, proposer: Proposer<Result>): Promise<Result | null> {
  if (goal === "checkout" && shopper.phase === "browse") shopper.phase = "cart";
  let turn = await proposer.next();
  while (!turn.done) {
    if (shopper.isOver || shopper.isOutOfTime(-FINISHING_MS)) return null;
    const outcome = await takeTurn(shopper, goal, turn.value);
    if (shopper.isOver) return null;
    turn = await proposer.next(outcome);
  }
  return turn.value;
}
