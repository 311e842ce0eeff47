import { addOf, metOurLimit } from "@/lib/checks/deep/live/grade-run";
import type { LiveRunEvidence } from "@/lib/run/live-evidence";
import type { LiveTask } from "@/lib/run/live-task";
import { type Planning, planTasks } from "./plan-tasks";

const MOST_PLANS = 3;

/**
 * A task that meets our own limit on the way to the checkout, such as two products that are not sold together, is
 * planned again without the product that it stopped at.
 */
export async function runOrReplan(
  task: LiveTask,
  planning: Planning,
  run: (task: LiveTask) => Promise<LiveRunEvidence>,
): Promise<LiveRunEvidence> {
  const first = await run(task);
  let { sample } = planning;
  for (let last = first, plans = 1; plans < MOST_PLANS; plans += 1) {
    const { ending, checkout, adds, task: tried } = last;
    if (!metOurLimit(ending) || checkout || ending.obstacle?.kind === "robots_closed") break;
    // Of two that do not go together either may be the odd one, so each is left out in turn.
    const unsold =
      ending.obstacle?.kind === "not_for_sale"
        ? [...tried.dropped, ...tried.items].find((item) => !addOf(last, item))
        : undefined;
    const suspect = unsold?.url ?? (plans === 1 ? adds.at(-1) : adds[0])?.url ?? tried.items[0]?.url;
    sample = sample.filter(({ url }) => url !== suspect);
    const next = planTasks({ ...planning, sample }).find(({ name }) => name === task.name);
    if (!next || next.instruction === tried.instruction) break;
    last = await run(next);
    if (!metOurLimit(last.ending)) return last;
  }
  return first;
}
