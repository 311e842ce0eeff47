import type { ReactElement } from "react";
import { Badge, Icon } from "@/components/ui";
import { TONE_ICON } from "@/components/ui/icon";
import { VERDICT_TONES, verdictLabel } from "@/lib/report/verdict";
import type { RunVerdict } from "@/lib/run/verdict";

/** Stands before the grade wherever a run is listed. */
export function VerdictBadge({ verdict }: { verdict: RunVerdict }): ReactElement {
  const tone = VERDICT_TONES[verdict.checkout];
  return (
    <Badge tone={tone}>
      <Icon name={TONE_ICON[tone]} className="size-3" />
      {verdictLabel(verdict)}
    </Badge>
  );
}
