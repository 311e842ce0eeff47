import type { ReactElement, ReactNode } from "react";

const WIDTHS = { narrow: "max-w-lg", text: "max-w-3xl", wide: "max-w-6xl" } as const;

interface ContainerProps {
  width?: keyof typeof WIDTHS;
  className?: string;
  children: ReactNode;
}

export function Container({ width = "wide", className = "", children }: ContainerProps): ReactElement {
  return <div className={`mx-auto w-full px-5 sm:px-8 print:px-0 ${WIDTHS[width]} ${className}`}>{children}</div>;
}

interface PageProps {
  title: ReactNode;
  eyebrow?: ReactNode;
  lead?: ReactNode;
  actions?: ReactNode;
  width?: keyof typeof WIDTHS;
  children?: ReactNode;
}

/** A page's heading and its evenly spaced blocks. The layout supplies `<main>`. */
export function Page({ title, eyebrow, lead, actions, width, children }: PageProps): ReactElement {
  return (
    <Container width={width} className="space-y-10 py-10 sm:py-14">
      <header className="flex flex-wrap items-end justify-between gap-x-8 gap-y-4">
        <div className="min-w-0 max-w-3xl space-y-3">
          {eyebrow && <p className="eyebrow">{eyebrow}</p>}
          <h1 className="font-serif text-3xl leading-tight tracking-tight sm:text-4xl">{title}</h1>
          {lead && <p className="text-lg text-muted">{lead}</p>}
        </div>
        {actions && <div className="flex flex-wrap gap-3">{actions}</div>}
      </header>
      {children}
    </Container>
  );
}

interface SectionProps {
  title: ReactNode;
  id?: string;
  lead?: ReactNode;
  actions?: ReactNode;
  children: ReactNode;
}

export function Section({ title, id, lead, actions, children }: SectionProps): ReactElement {
  return (
    <section id={id} className="scroll-mt-6 space-y-5">
      <div className="flex break-inside-avoid break-after-avoid flex-wrap items-end justify-between gap-x-6 gap-y-3">
        <div className="min-w-0 max-w-3xl space-y-1.5">
          <h2 className="font-serif text-2xl leading-tight tracking-tight sm:text-[1.75rem]">{title}</h2>
          {lead && <p className="text-muted">{lead}</p>}
        </div>
        {actions && <div className="flex flex-wrap gap-3 print:hidden">{actions}</div>}
      </div>
      {children}
    </section>
  );
}
