import type { Plan, Scene, Wait } from "../action";
import { readCheckout } from "../read/checkout";
import type { WantedItem } from "../read/wanted-item";
import type { CartConditions } from "./cart-conditions";
import { giveUp, look, press } from "./press";
import { isOfPurchase } from "./press-add";

const SLOW_PART_MS = 5000;

/** Sees whether the checkout form in view can be used. False where a guest may have to look for another way. */
export function* inspectForm(scene: Scene, item: WantedItem, conditions: CartConditions): Plan<boolean> {
  const flawOf = (view: Scene["view"]): string | undefined => readCheckout(view, item).flaw?.kind;
  // The ways to pay are often fetched after the form is shown, and a notice may stand in for them until then.
  const isWhole: Wait["until"] = (view, { awaits }) =>
    !flawOf(view) &&
    !awaits(SLOW_PART_MS, (call) => call.type === "script" || isOfPurchase(call) || /pay/i.test(call.url));
  yield look([{ patience: "page", fromLoad: true, until: isWhole }]);
  while (
    flawOf(scene.view) === "password" &&
    ((yield* conditions.chooseGuest()) || (yield* conditions.waivePassword()))
  );
  if (flawOf(scene.view) === "disabled") yield look([{ patience: "mask", until: (view) => !flawOf(view) }]);
  const { entry, flaw } = readCheckout(scene.view, item);
  if (flaw?.kind === "no_payment" || flaw?.kind === "disabled") return true;
  if (flaw || !entry) return false;
  const aiming = { purpose: "look", summary: "" } as const;
  const { attempt, covering } = yield* press(scene, entry, aiming, "aim");
  if (attempt.cover?.kind !== "mask" || !covering) return true;
  yield look([{ patience: "mask", until: (view) => !view.byKey(covering.dialog.element.key)?.isVisible }]);
  const again = yield* press(scene, readCheckout(scene.view, item).entry ?? entry, aiming, "aim");
  if (again.attempt.result !== "done") yield giveUp(scene);
  return true;
}
