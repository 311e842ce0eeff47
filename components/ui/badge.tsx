import type { ReactElement, ReactNode } from "react";
import { TONE_TEXT, TONE_TINT, type Tone } from "./tone";

export function Badge({ tone = "neutral", children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return (
    <span
      className={`inline-flex items-center gap-1.5 whitespace-nowrap rounded-sm px-2 py-0.5 font-medium text-sm ${TONE_TINT[tone]} ${TONE_TEXT[tone]}`}
    >
      {children}
    </span>
  );
}
