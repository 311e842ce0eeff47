import type { ReactElement, ReactNode } from "react";
import { Icon, TONE_ICON } from "./icon";
import { TONE_TEXT, TONE_TINT, type Tone } from "./tone";

interface NoticeProps {
  tone?: Tone;
  title?: ReactNode;
  /** Set for the result of an action, so that a screen reader announces it. */
  role?: "alert" | "status";
  children?: ReactNode;
}

export function Notice({ tone = "info", title, role, children }: NoticeProps): ReactElement {
  return (
    <div role={role} className={`flex break-inside-avoid gap-3 rounded-lg px-4 py-3.5 ${TONE_TINT[tone]}`}>
      <span className={`mt-0.5 grid size-5 shrink-0 place-items-center rounded-full border ${TONE_TEXT[tone]}`}>
        <Icon name={TONE_ICON[tone]} className="size-3" />
      </span>
      <div className="min-w-0 flex-1 space-y-1.5">
        {title && <p className="font-semibold">{title}</p>}
        {children && <div className="space-y-2">{children}</div>}
      </div>
    </div>
  );
}
