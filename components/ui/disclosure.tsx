import type { ReactElement, ReactNode } from "react";
import { Icon } from "./icon";

const LOOKS = {
  boxed: {
    frame: "rounded-lg border bg-surface",
    summary: "rounded-lg px-4 py-3.5 sm:px-5",
    body: "border-line border-t p-4 sm:p-5",
  },
  flush: { frame: "break-inside-avoid border-t pt-3", summary: "py-1.5 text-accent", body: "pt-2" },
};

interface DisclosureProps {
  summary: ReactNode;
  aside?: ReactNode;
  open?: boolean;
  id?: string;
  /** `flush` has no box of its own, for use inside a card. */
  look?: keyof typeof LOOKS;
  children: ReactNode;
}

export function Disclosure({ summary, aside, open, id, look = "boxed", children }: DisclosureProps): ReactElement {
  const classes = LOOKS[look];
  return (
    <details id={id} open={open} className={`min-w-0 border-line ${classes.frame}`}>
      <summary
        className={`flex break-after-avoid list-none items-center gap-3 [&::-webkit-details-marker]:hidden ${classes.summary}`}
      >
        <Icon name="chevron" className="size-3.5 text-muted [[open]>summary>&]:rotate-90" />
        <span className="min-w-0 flex-1 font-medium">{summary}</span>
        {aside}
      </summary>
      <div className={`space-y-4 ${classes.body}`}>{children}</div>
    </details>
  );
}
