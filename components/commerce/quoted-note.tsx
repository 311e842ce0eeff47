import type { ReactElement } from "react";

export function QuotedNote({ label, text }: { label: string; text: string }): ReactElement {
  return (
    <figure className="space-y-1 border-line border-l-2 pl-4">
      <figcaption className="eyebrow">{label}</figcaption>
      <blockquote className="wrap-anywhere max-w-3xl whitespace-pre-line">{text}</blockquote>
    </figure>
  );
}
