import type { ReactElement } from "react";
import type { Tone } from "./tone";

const PATHS = {
  check: "M3 8.5l3.2 3.2L13 4.5",
  cross: "M4 4l8 8M12 4l-8 8",
  alert: "M8 3v6M8 12.5v.1",
  info: "M8 7v6M8 3.5v.1",
  dash: "M4 8h8",
  chevron: "M6 3.5L10.5 8 6 12.5",
  arrow: "M2.5 8h11M9 3.5L13.5 8 9 12.5",
  download: "M8 2v8M4.5 7L8 10.5 11.5 7M3 13.5h10",
} as const;

export type IconName = keyof typeof PATHS;

export const TONE_ICON: Record<Tone, IconName> = {
  neutral: "dash",
  info: "info",
  good: "check",
  warn: "alert",
  bad: "cross",
};

/** Decoration only: the words beside it carry the meaning. */
export function Icon({ name, className = "size-4" }: { name: IconName; className?: string }): ReactElement {
  return (
    <svg viewBox="0 0 16 16" aria-hidden="true" className={`shrink-0 fill-none stroke-current stroke-2 ${className}`}>
      <path d={PATHS[name]} strokeLinecap="round" strokeLinejoin="round" />
    </svg>
  );
}
