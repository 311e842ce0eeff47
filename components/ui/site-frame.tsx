import type { ReactElement, ReactNode } from "react";
import { Container } from "./page";
import { Wordmark } from "./wordmark";

const FOOTER_LINKS = [
  ["/titan/rubric", "How we test"],
  ["/titan/setup", "Open your cart to agents"],
  ["/store-index", "Store index"],
  ["/terms", "Terms"],
  ["/privacy", "Privacy"],
] as const;

const QUIET_LINK = "inline-block py-1 text-muted underline-offset-4 hover:text-ink hover:underline";

function SiteHeader({ account }: { account: ReactNode }): ReactElement {
  return (
    <header className="border-line border-b">
      <Container className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2 py-4">
        <a href="/" className="flex">
          <Wordmark />
        </a>
        <nav aria-label="Main" className="flex items-center gap-6 text-sm print:hidden">
          <a href="/titan/rubric" className={`${QUIET_LINK} max-sm:hidden`}>
            How we test
          </a>
          <a href="/store-index" className={`${QUIET_LINK} max-sm:hidden`}>
            Store index
          </a>
          {account}
        </nav>
      </Container>
    </header>
  );
}

function SiteFooter(): ReactElement {
  return (
    <footer className="mt-10 print:hidden">
      <Container>
        <div className="ruler" />
        <div className="flex flex-wrap items-center justify-between gap-x-10 gap-y-3 pt-6 pb-10 text-sm">
          <p className="text-muted">We say who we are, obey robots.txt and never pay.</p>
          <nav aria-label="About this service" className="flex flex-wrap gap-x-6 gap-y-1">
            {FOOTER_LINKS.map(([href, label]) => (
              <a key={href} href={href} className={QUIET_LINK}>
                {label}
              </a>
            ))}
          </nav>
        </div>
      </Container>
    </footer>
  );
}

export function SiteFrame({ account, children }: { account: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="flex min-h-dvh flex-col print:block">
      <a href="#content" className="sr-only bg-accent text-on-accent focus:not-sr-only focus:p-3">
        Skip to the content
      </a>
      <SiteHeader account={account} />
      <main id="content" className="flex-1">
        {children}
      </main>
      <SiteFooter />
    </div>
  );
}
