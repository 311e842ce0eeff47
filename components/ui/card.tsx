import type { ReactElement, ReactNode } from "react";

interface CardProps {
  title?: ReactNode;
  /** The heading's level: 3 inside a `Section`, 2 directly under a page's title. */
  level?: 2 | 3;
  aside?: ReactNode;
  id?: string;
  className?: string;
  children: ReactNode;
}

export function Card({ title, level = 3, aside, id, className = "", children }: CardProps): ReactElement {
  const Heading = `h${level}` as const;
  return (
    <div id={id} className={`min-w-0 space-y-4 rounded-lg border border-line bg-surface p-5 sm:p-6 ${className}`}>
      {title && (
        <div className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
          <Heading className="min-w-0 font-semibold text-lg leading-snug">{title}</Heading>
          {aside}
        </div>
      )}
      {children}
    </div>
  );
}
