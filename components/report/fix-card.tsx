import type { ReactElement, ReactNode } from "react";
import { Badge, CodeBlock, Disclosure } from "@/components/ui";
import {
  type FixCard,
  fixTitle,
  howHeading,
  observations,
  pointsLabel,
  REACH_LABELS,
  WHO_LABELS,
} from "@/lib/report/fix-cards";
import { titleFromId } from "@/lib/report/wording";
import type { GeneratedFix } from "@/lib/run/check";
import type { SiteUrl } from "./sources";
import { SEVERITY_TONES } from "./tones";

interface CardProps {
  card: FixCard;
  siteUrl: SiteUrl;
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <div className="min-w-0 space-y-1.5">
      <p className="eyebrow break-after-avoid">{title}</p>
      {children}
    </div>
  );
}

function Pasteable({ fix }: { fix: GeneratedFix }): ReactElement {
  return (
    <Disclosure summary={fixTitle(fix)} look="flush">
      <p className="wrap-anywhere max-w-3xl text-[0.9375rem]">{fix.where}</p>
      {fix.fill_in.length > 0 && (
        <Part title="For you to fill in">
          <ul className="space-y-1 text-sm">
            {fix.fill_in.map(({ marker, meaning }) => (
              <li key={marker}>
                <code className="rounded-sm bg-warn-tint px-1 font-mono text-warn">{marker}</code> {meaning}
              </li>
            ))}
          </ul>
        </Part>
      )}
      <CodeBlock
        label={
          fix.language
            ? "Right for every product"
            : fix.example
              ? "One product's values only"
              : "Built from your store's data"
        }
        code={fix.content}
      />
    </Disclosure>
  );
}

function CardBody({ card, siteUrl }: CardProps): ReactElement {
  return (
    <>
      <div className="grid break-inside-avoid gap-x-10 gap-y-5 text-[0.9375rem] md:grid-cols-2 print:grid-cols-2">
        <div className="min-w-0 space-y-5">
          <Part title="What we saw">
            {observations(card).map((seen) => (
              <p key={seen} className="wrap-anywhere">
                {seen}
              </p>
            ))}
            <p className="wrap-anywhere text-muted text-xs">
              {[...new Set(card.checks.map(({ url }) => url))].join(" · ")}
            </p>
          </Part>
          <Part title="Why it matters">
            <p>{card.why}</p>
          </Part>
        </div>
        <Part title={howHeading(card)}>
          <ol className="list-decimal space-y-2 pl-5 marker:text-muted">
            {card.steps.map((step) => (
              <li key={step} className="wrap-anywhere pl-1">
                {step}
              </li>
            ))}
          </ol>
          {card.link && siteUrl !== null && (
            <p className="pt-1">
              <a href={`${siteUrl}${card.link.path}`}>{card.link.label}</a>
            </p>
          )}
        </Part>
      </div>
      {card.fixes.map((fix) => (
        <Pasteable key={fix.content} fix={fix} />
      ))}
    </>
  );
}

function Tags({ card }: { card: FixCard }): ReactElement {
  const points = pointsLabel(card);
  return (
    <p className="flex break-after-avoid flex-wrap gap-2">
      {card.endedJourney && <Badge tone="bad">Stopped the shopper</Badge>}
      {card.severity && <Badge tone={SEVERITY_TONES[card.severity]}>{titleFromId(card.severity)}</Badge>}
      {points && <Badge tone="info">{points}</Badge>}
      <Badge>{WHO_LABELS[card.who]}</Badge>
      <Badge>{REACH_LABELS[card.reach]}</Badge>
    </p>
  );
}

export function ScoredFix({ card, number, siteUrl }: CardProps & { number: number }): ReactElement {
  return (
    <article
      id={`fix-${card.id}`}
      className="scroll-mt-6 space-y-5 rounded-lg border border-line bg-surface p-5 sm:p-7"
    >
      <div className="flex break-inside-avoid break-after-avoid flex-wrap items-center justify-between gap-x-6 gap-y-3 border-line border-b pb-5">
        <h3 className="flex min-w-0 items-baseline gap-3 font-serif text-xl leading-snug sm:text-[1.375rem]">
          <span className="font-mono text-base text-muted">{String(number).padStart(2, "0")}</span>
          {card.title}
        </h3>
        <Tags card={card} />
      </div>
      <CardBody card={card} siteUrl={siteUrl} />
    </article>
  );
}

export function AdvisedFix({ card, siteUrl }: CardProps): ReactElement {
  return (
    <Disclosure id={`fix-${card.id}`} summary={card.title}>
      <Tags card={card} />
      <CardBody card={card} siteUrl={siteUrl} />
    </Disclosure>
  );
}
