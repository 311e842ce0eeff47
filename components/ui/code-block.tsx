import type { ReactElement, ReactNode } from "react";
import { Button, type ButtonLook } from "./button";

/** Inert markup that `enhancePage` brings to life, so it needs no hydration and also works in report.html. */
export function CopyButton({
  text,
  children = "Copy",
  variant = "secondary",
  size = "small",
}: ButtonLook & { text: string; children?: ReactNode }): ReactElement {
  return (
    <Button variant={variant} size={size} data-copy={text} aria-live="polite" className="noscript:hidden print:hidden">
      {children}
    </Button>
  );
}

interface CodeBlockProps {
  label: string;
  code: string;
  /** False for an example of what not to do. */
  copyable?: boolean;
}

export function CodeBlock({ label, code, copyable = true }: CodeBlockProps): ReactElement {
  return (
    <figure className="min-w-0 break-inside-avoid rounded-lg border border-line bg-sunken">
      <figcaption className="flex items-center justify-between gap-3 border-line border-b py-2 pr-2 pl-4 text-muted text-sm">
        <span className="min-w-0">{label}</span>
        {copyable && <CopyButton text={code} />}
      </figcaption>
      <pre className="wrap-anywhere whitespace-pre-wrap p-4 font-mono text-xs leading-relaxed sm:text-[0.8125rem]">
        <code>{code}</code>
      </pre>
    </figure>
  );
}
