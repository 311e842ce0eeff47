import type { ReactElement } from "react";
import { Badge } from "@/components/ui";
import { DECISION_LABELS } from "@/lib/report/corrections";
import type { RunAnnotation } from "@/lib/run/annotation";

export function DecisionBadge({ decision }: { decision: RunAnnotation["kind"] | null }): ReactElement {
  if (!decision) return <Badge tone="warn">Awaiting a decision</Badge>;
  return <Badge tone={decision === "corrected" ? "good" : "neutral"}>{DECISION_LABELS[decision]}</Badge>;
}
