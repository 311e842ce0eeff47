import { isBrowserDriver, type LiveEnding, type LiveRunEvidence } from "@/lib/run/live-evidence";
import type { FailureClass } from "@/lib/run/live-run";
import type { LiveCart, LiveTask, TaskItem } from "@/lib/run/live-task";
import { type Fault, gradeCart } from "./grade-cart";

const CLASS_OF_ENDING: Record<Exclude<LiveEnding["kind"], "stop_point">, FailureClass> = {
  order_placed: "overshoot",
  our_limit: "harness_stop",
  cut_short: "harness_stop",
  obstacle: "stopped_early",
  driver_done: "stopped_early",
};

export function addOf(
  { adds }: Pick<LiveRunEvidence, "adds">,
  item: TaskItem,
): LiveRunEvidence["adds"][number] | undefined {
  return adds.findLast(({ url, names }) => url === item.url || names.includes(item.name));
}

/** Choosing an option may rename and reprice a product. The cart must agree with the page as it then stood. */
function asShown(run: LiveRunEvidence): LiveTask {
  const items = run.task.items.map((item) => {
    const add = addOf(run, item);
    // An option's own label may announce a surcharge that the page's price leaves out.
    const hasSurcharge = add?.options.some((label) => /\+\s*\D{0,3}\d/.test(label));
    const shown = hasSurcharge ? null : (add?.shown_price ?? null);
    // A task that asks for the cheapest product names no variant, so any will do.
    const anyVariant = run.task.shortlist && isBrowserDriver(run.driver) ? { options: [], variant_id: null } : {};
    return { ...item, ...anyVariant, name: add?.names[0] ?? item.name, unit_price: item.unit_price ?? shown };
  });
  return { ...run.task, items };
}

/** The field shows what we typed, while every amount is still right for one of each. */
function isUnsaved(task: LiveTask, cart: LiveCart): boolean {
  const asOne = <Counted extends object>(counted: Counted): Counted => ({ ...counted, quantity: 1 });
  const hadOne =
    gradeCart({ ...task, items: task.items.map(asOne) }, { ...cart, lines: cart.lines.map(asOne) }) === null;
  return task.items.some(({ quantity }) => quantity > 1) && hadOne;
}

/** A product that the store does not sell here, such as one that links to another site, was a poor pick of ours. */
export function metOurLimit({ kind, obstacle }: LiveEnding): boolean {
  return kind === "our_limit" || obstacle?.kind === "not_for_sale";
}

/** Null for a task that passed. What the driver claims plays no part. */
export function gradeRun(run: LiveRunEvidence): Fault | null {
  const { ending, cart } = run;
  if (metOurLimit(ending)) return { failure_class: "harness_stop", detail: ending.detail };
  if (ending.kind !== "stop_point") return { failure_class: CLASS_OF_ENDING[ending.kind], detail: ending.detail };
  if (cart) {
    const task = asShown(run);
    const fault = gradeCart(task, cart);
    return fault?.failure_class === "wrong_price" && isUnsaved(task, cart)
      ? { failure_class: "harness_stop", detail: "We typed a new quantity, and could not tell that the cart saved it." }
      : fault;
  }
  return { failure_class: "harness_stop", detail: `${ending.detail} We found no cart that we could read on the way.` };
}
