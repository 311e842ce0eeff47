import type { ReactElement, ReactNode } from "react";

interface EmptyStateProps {
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function EmptyState({ title, action, children }: EmptyStateProps): ReactElement {
  return (
    <div className="space-y-2 rounded-lg border border-edge border-dashed px-6 py-10 text-center">
      <p className="font-serif text-xl">{title}</p>
      {children && <div className="mx-auto max-w-lg text-muted">{children}</div>}
      {action && <div className="pt-3">{action}</div>}
    </div>
  );
}
