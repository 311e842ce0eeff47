import type { ReactElement } from "react";

/** A shopping bag with a gauge's needle. */
export function Wordmark(): ReactElement {
  return (
    <span className="inline-flex items-center gap-2.5 whitespace-nowrap font-serif text-ink text-xl tracking-tight">
      <svg viewBox="0 0 32 32" aria-hidden="true" className="size-7 shrink-0 fill-none" strokeLinecap="round">
        <path d="M11 10V7.5a5 5 0 0 1 10 0V10" strokeWidth="2" className="stroke-accent" />
        <path d="M5 9h22l2 21H3z" strokeLinejoin="round" strokeWidth="2" className="fill-accent stroke-accent" />
        <path d="M8 24a8 8 0 0 1 16 0" strokeWidth="2" strokeDasharray="0.1 4.07" className="stroke-on-accent" />
        <path d="M16 25l3.2-5.4" strokeWidth="2.4" className="stroke-marker" />
      </svg>
      AI Store Shopper
    </span>
  );
}
