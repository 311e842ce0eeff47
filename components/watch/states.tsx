import type { ReactElement } from "react";
import { Badge, Icon, type Tone } from "@/components/ui";
import { TONE_ICON } from "@/components/ui/icon";
import { formatDuration } from "@/lib/report/incident";
import { VERDICT_LABELS } from "@/lib/report/verdict";

export const STATES = {
  blocked: { tone: "bad", label: VERDICT_LABELS.blocked, counted: "blocked" },
  confirming: { tone: "warn", label: "Blocked once", counted: "blocked once" },
  not_tested: { tone: "neutral", label: VERDICT_LABELS.not_tested, counted: "not tested" },
  paused: { tone: "neutral", label: "Paused", counted: "paused" },
  waiting: { tone: "info", label: "Not walked yet", counted: "not walked yet" },
  reached: { tone: "good", label: VERDICT_LABELS.reached, counted: "working" },
} satisfies Record<string, { tone: Tone; label: string; counted: string }>;

export function StateBadge({ state }: { state: keyof typeof STATES }): ReactElement {
  const { tone, label } = STATES[state];
  return (
    <Badge tone={tone}>
      <Icon name={TONE_ICON[tone]} className="size-3" />
      {label}
    </Badge>
  );
}

export function timeAgo(at: string): string {
  const ms = Date.now() - Date.parse(at);
  return ms < 60_000 ? "just now" : `${formatDuration(ms)} ago`;
}

export function timeAhead(at: string): string {
  return `in ${formatDuration(Date.parse(at) - Date.now())}`;
}

export function timeBetween(from: string, to: string | null): string {
  return formatDuration((to ? Date.parse(to) : Date.now()) - Date.parse(from));
}

/** Earlier passes are not drawn in green beside a checkout that is not known to work now. */
export function paletteOf(state: keyof typeof STATES): string {
  return state === "reached" ? "" : "no-green";
}
