import { toneOf } from "@/lib/checks/judge/messages";
import { LIMITS } from "@/lib/net/limits";
import type { Outcome, Plan, Scene, Wait } from "../action";
import type { Call } from "../browser/happenings";
import { topicOf } from "../permits/topics";
import { findConfirmation, findEnabledByChoice, findFollowUp } from "../read/follow-up";
import { findAddSign, findMessages } from "../read/news";
import type { WantedItem } from "../read/wanted-item";
import { inWords } from "../view/controls";
import type { PageElement } from "../view/element";
import type { View } from "../view/view";
import { findPickerConfirmation } from "../widgets/combo-box";
import { type Details, press } from "./press";

export function isOfPurchase({ url, method, sent: body, type }: Call): boolean {
  const topic = topicOf({ url, method, body });
  return (
    type !== "script" && type !== "stylesheet" && (topic === "purchase" || (topic === "unknown" && method !== "GET"))
  );
}

/** A cart cannot be known to be unchanged, nor a request to be lost, while that is still on its way. */
export const ANSWERED: Wait = {
  patience: "answer",
  until: (_, { awaits, hasLoaded, hasSign }) => (hasLoaded && hasSign) || !awaits(LIMITS.requestMs, isOfPurchase),
};

/** Until the first sign of success, or a word against it once nothing more is awaited. */
export function untilAnswered(before: View, item: WantedItem): Wait {
  const objects = (view: View): boolean =>
    findMessages(before, view, item.names).some((message) => !/cheer|other/.test(toneOf(message, item.names)));
  return {
    patience: "confirmation",
    until: (view, { hasSign, hasSpoken, awaits }) =>
      hasSign || ((hasSpoken || objects(view)) && !awaits(LIMITS.requestMs, isOfPurchase)),
  };
}

function* pressOnce(scene: Scene, item: WantedItem, control: PageElement, more: Partial<Details>): Plan<Outcome> {
  const before = scene.view;
  // A page may cheer first and send a moment later. Leaving for the cart then would lose the add.
  const isSent: Wait = { patience: "deferred", until: (_, { hasSign, hasActed }) => hasActed || !hasSign };
  return yield* press(scene, control, {
    purpose: "add",
    summary: `Clicked ${inWords(control, "the add button")}`,
    isPictured: true,
    signIn: (view) => findAddSign(before, view, item),
    waits: [untilAnswered(before, item), isSent, ANSWERED],
    ...more,
  });
}

/**
 * Presses an add control, and answers what it may ask in return. `hasFailedBefore` says that the same press left the
 * cart empty, so a dialog that it opens may be waiting for a yes.
 */
export function* pressAdd(
  scene: Scene,
  item: WantedItem,
  control: PageElement,
  more: Partial<Details>,
  hasFailedBefore = false,
): Plan<Outcome> {
  const first = yield* pressOnce(scene, item, control, more);
  const { attempt, before, view } = first;
  if (attempt.result !== "done" || attempt.after.wall || scene.hasLoadFailed) return first;
  const hasWritten =
    first.hasLoaded || attempt.requests.some(({ method, about }) => method !== "GET" && about === "purchase");
  const asked = attempt.sign || hasWritten ? null : findFollowUp(before, view, item);
  const followUp = asked ?? (hasFailedBefore ? findConfirmation(before, view) : null);
  if (!followUp) return first;
  const second = yield* pressOnce(scene, item, followUp, { notes: { continues: true } });
  const confirmation =
    asked &&
    !second.attempt.has_acted &&
    (findEnabledByChoice(second.before, second.view) ?? findPickerConfirmation(second.view, asked));
  if (confirmation) return { ...(yield* pressOnce(scene, item, confirmation, { notes: { continues: true } })), before };
  return second.attempt.has_acted || asked ? { ...second, before } : first;
}
