import type { ReactElement, ReactNode } from "react";

interface TableProps {
  /** Names the table for a screen reader; unique on its page. */
  caption: string;
  columns: readonly string[];
  /** Plain `<tr>` rows of `<th scope="row">` and `<td>`; the table styles them. */
  children: ReactNode;
}

export function Table({ caption, columns, children }: TableProps): ReactElement {
  return (
    <section
      aria-label={caption}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
      tabIndex={0}
      className="relative overflow-x-auto rounded-lg border border-line bg-surface"
    >
      <table className="w-full text-left text-sm [&_td]:px-4 [&_td]:py-3 [&_th]:px-4 [&_th]:py-3 [&_th]:font-medium">
        <caption className="sr-only">{caption}</caption>
        <thead>
          <tr className="text-muted">
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="align-top *:break-inside-avoid *:border-line *:border-t">{children}</tbody>
      </table>
    </section>
  );
}
