import type { ReactElement } from "react";
import { SAMPLE_PATH, sampleImageUrl, sampleRun } from "@/app/report/sample/sample";
import { Gauge } from "@/components/report/gauge";
import { JourneyStrip } from "@/components/report/journey";
import { VerdictBadge } from "@/components/report/verdict-badge";
import { Badge, ButtonLink, Icon, Section } from "@/components/ui";
import { assess, fixCards, formatDate, headline } from "@/lib/report";
import { pointsLabel } from "@/lib/report/fix-cards";

const FIXES_SHOWN = 3;

export function SampleVerdict(): ReactElement {
  const run = assess(sampleRun());
  return (
    <aside aria-label="From the sample report" className="space-y-4 rounded-lg border border-line bg-surface p-6">
      <p className="eyebrow">Sample · a walk of our demo store</p>
      <VerdictBadge verdict={run.verdict} />
      <p className="text-balance font-serif text-xl leading-snug">{headline(run)}</p>
      <Gauge run={run} className="mx-auto w-44" />
      <ol className="divide-y divide-line border-line border-t text-sm">
        {fixCards(run)
          .filter((card) => card.points > 0)
          .slice(0, FIXES_SHOWN)
          .map((card) => (
            <li key={card.id} className="flex items-center justify-between gap-4 py-2.5 leading-snug last:pb-0">
              {card.title} <Badge tone="info">{pointsLabel(card)}</Badge>
            </li>
          ))}
      </ol>
    </aside>
  );
}

export function SampleJourney(): ReactElement {
  const run = sampleRun();
  const open = (
    <ButtonLink href={SAMPLE_PATH} variant="secondary">
      Read the sample report <Icon name="arrow" />
    </ButtonLink>
  );
  return (
    <Section
      id="sample"
      title="See the step where it stops"
      lead={`A real walk of our demo store, which we broke on purpose, on ${formatDate(run.started_at)}.`}
      actions={open}
    >
      <JourneyStrip run={run} imageUrl={sampleImageUrl} />
    </Section>
  );
}
