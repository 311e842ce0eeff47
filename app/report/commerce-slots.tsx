import type { ReactElement } from "react";
import { DisputePanel } from "./commerce/dispute-panel";
import { AnnotationNotices, RefundNotice, StaleNotice } from "./commerce/notices";
import { RetestPanel } from "./commerce/retest-panel";
import { findShownRun, type ShownRun } from "./commerce/shown-run";

type Slot = (props: { runId: string; share?: string | null }) => Promise<ReactElement | null>;

/** A part of the report page that is drawn only for someone who may see the run. */
function slot(draw: (shown: ShownRun) => ReactElement): Slot {
  return async ({ runId, share = null }) => {
    const shown = await findShownRun(runId, share);
    return shown && draw(shown);
  };
}

export const RefundSlot: Slot = slot((shown) => <RefundNotice {...shown} />);
export const StaleSlot: Slot = slot((shown) => <StaleNotice {...shown} />);
export const AnnotationsSlot: Slot = slot((shown) => <AnnotationNotices {...shown} />);
export const ActionsSlot: Slot = slot((shown) => (
  <>
    <RetestPanel {...shown} />
    <DisputePanel {...shown} />
  </>
));
