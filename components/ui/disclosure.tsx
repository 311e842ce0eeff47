import type { ReactElement, ReactNode } from "react";
import { Icon } from "./icon";

interface DisclosureProps {
  summary: ReactNode;
  aside?: ReactNode;
  open?: boolean;
  id?: string;
  children: ReactNode;
}

export function Disclosure({ summary, aside, open, id, children }: DisclosureProps): ReactElement {
  return (
    <details id={id} open={open} className="min-w-0 rounded-lg border border-line bg-surface">
      <summary className="flex break-after-avoid list-none items-center gap-3 rounded-lg px-4 py-3.5 sm:px-5 [&::-webkit-details-marker]:hidden">
        <Icon name="chevron" className="size-3.5 text-muted [[open]>summary>&]:rotate-90" />
        <span className="min-w-0 flex-1 font-medium">{summary}</span>
        {aside}
      </summary>
      <div className="space-y-4 border-line border-t p-4 sm:p-5">{children}</div>
    </details>
  );
}
