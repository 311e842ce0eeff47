import { ownFailureIn } from "@/lib/checks/judge/requests";
import type { Plan, Scene, Wait } from "../action";
import { productOn } from "../read/product-page";
import type { View } from "../view/view";
import { pauseAfter } from "./press";

/** Opens an address, and waits until `isDrawn` or until the page is done. A page that fails is loaded a second time. */
export function* openPageAt(scene: Scene, url: string, isDrawn: (view: View) => unknown = productOn): Plan<boolean> {
  // A route in the fragment loads no page, so what shows at first is still the page before.
  const waits: Wait[] = [{ patience: "page", until: (view, { hasLoaded }) => hasLoaded && isDrawn(view) }];
  const opening = { kind: "open", url, purpose: "look", summary: "", waits } as const;
  const { attempt, isMet } = yield opening;
  const failed = ownFailureIn(attempt);
  if (isMet || !failed || failed.tries > 1 || attempt.after.wall || scene.isOutOfTime()) return isMet;
  return (yield { ...opening, pauseMs: pauseAfter(attempt) }).isMet;
}
