import type { Plan, Scene, Traffic } from "../action";
import { findAddControls } from "../read/add-controls";
import { productOn } from "../read/product-page";
import type { WantedItem } from "../read/wanted-item";
import type { PageElement } from "../view/element";
import { formOf, isSubmit, linkUrl } from "../view/names";
import type { View } from "../view/view";
import { findOptionGroups } from "../widgets/option-groups";
import { look } from "./press";

const SLOW_SCRIPT_MS = 4000;
/** Any other call that takes longer is more likely a long poll than the page's content. */
const QUICK_CALL_MS = 400;

/** Whether a click would be heard: by the browser itself, or by a script. */
function isWired(control: PageElement): boolean {
  const form = isSubmit(control) ? formOf(control) : null;
  if (linkUrl(control) || form?.has("action") || /post/i.test(form?.attribute("method") ?? "")) return true;
  return control.closest((at) => at.state.listens === true) !== null;
}

function isReady(view: View, item: WantedItem, { awaits }: Traffic): boolean {
  const best = findAddControls(view, item).find((control) => control.isSure);
  const isOfProduct = ({ type, url }: { type: string; url: string }): boolean =>
    type === "script" || /product|variant|price|stock|option|cart/i.test(url);
  if (!best || !isWired(best.element) || awaits(SLOW_SCRIPT_MS, isOfProduct)) return false;
  if (awaits(QUICK_CALL_MS, ({ mayBeLongPoll }) => !mayBeLongPoll)) return false;
  return best.isSoldOut || !best.isDisabled || findOptionGroups(view, item).length > 0;
}

/** Waits until the page can react. `isPatient` waits for all its scripts and timers, whatever it seems. */
export function* awaitReadiness(scene: Scene, item: WantedItem, isPatient: boolean): Plan {
  const { isMet } = yield look([
    { patience: "scripts", fromLoad: true, until: (view, traffic) => !isPatient && isReady(view, item, traffic) },
  ]);
  if (isMet || findAddControls(scene.view, item).some((control) => control.isSure)) return;
  yield { kind: "scroll", purpose: "look", summary: "", waits: [{ patience: "page" }] };
}

/**
 * A product's page shows itself before it is whole: its markup may come ahead of its content, or be added by a script
 * afterwards. Judged too soon, the store would fail checks that it passes.
 */
export function* awaitWholeProduct(): Plan {
  const isWhole = (view: View, traffic: Traffic): boolean => {
    const shown = productOn(view);
    return shown?.hasMarkup === true && isReady(view, shown.item, traffic);
  };
  yield look([{ patience: "markup", fromLoad: true, until: isWhole }]);
}
