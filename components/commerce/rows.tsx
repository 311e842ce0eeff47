import type { ReactElement, ReactNode } from "react";

/** A list of records that, unlike a table, needs no sideways scrolling on a phone. */
export function Rows({ children }: { children: ReactNode }): ReactElement {
  return <ul className="divide-y divide-line rounded-lg border border-line bg-surface">{children}</ul>;
}

interface RowProps {
  href: string;
  title: string;
  detail: string;
  badge?: ReactNode;
}

export function Row({ href, title, detail, badge }: RowProps): ReactElement {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2 px-5 py-3.5">
      <div className="wrap-anywhere min-w-0 flex-1 basis-48">
        <a href={href}>{title}</a>
        <p className="text-muted text-sm">{detail}</p>
      </div>
      {badge}
    </li>
  );
}
