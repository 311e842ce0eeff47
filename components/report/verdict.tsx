import type { ReactElement } from "react";
import { Notice } from "@/components/ui";
import { TONE_TEXT } from "@/components/ui/tone";
import { checkGroups } from "@/lib/report/assess";
import { firstFix } from "@/lib/report/fix-cards";
import { headline } from "@/lib/report/headline";
import { FIRST_FIX_TITLE, nextTest } from "@/lib/report/opening";
import { riskSentence, SALE_RISKS_TITLE, saleRisks } from "@/lib/report/sale-risks";
import { ENGINE_NAMES, formatDateTime, formatScore, journeyWords, storeName } from "@/lib/report/wording";
import type { RunDocument } from "@/lib/run/document";
import { Gauge, Meter } from "./gauge";
import { scoreTone } from "./tones";
import { VerdictBadge } from "./verdict-badge";

const CELL = "-mt-px -ml-px row-span-4 border-line border-t border-l p-4 sm:p-5";

function ProductLine({ product, sample = [] }: Pick<RunDocument, "product" | "sample">): ReactElement | null {
  if (sample.length > 1) return <p className="text-muted">Tested on a sample of {sample.length} products</p>;
  if (!product?.name) return null;
  return (
    <p className="wrap-anywhere line-clamp-2 text-muted">
      Tested with <bdi className="font-medium text-ink">{product.name}</bdi>
    </p>
  );
}

function SaleRisks({ run }: { run: RunDocument }): ReactElement | null {
  const risks = saleRisks(run);
  if (risks.length === 0) return null;
  return (
    <Notice tone="warn" title={SALE_RISKS_TITLE}>
      <ul className="space-y-1 text-[0.9375rem] leading-snug">
        {risks.map((risk) => (
          <li key={risk.clause}>{riskSentence(risk)}</li>
        ))}
      </ul>
    </Notice>
  );
}

function FirstFix({ run }: { run: RunDocument }): ReactElement | null {
  const card = firstFix(run);
  const first = card ? <a href={`#fix-${card.id}`}>{card.title}</a> : nextTest(run);
  if (!first) return null;
  return (
    <p className="text-lg leading-snug">
      <span className="font-semibold">{FIRST_FIX_TITLE}:</span> {first}
    </p>
  );
}

export function Verdict({ run }: { run: RunDocument }): ReactElement {
  return (
    <header className="grid grid-cols-[1fr_auto] items-center gap-x-4 gap-y-3 sm:gap-x-12">
      <div className="min-w-0 space-y-3 max-sm:col-span-2 sm:space-y-4">
        <p className="eyebrow wrap-anywhere">
          {ENGINE_NAMES[run.engine]} of <span className="text-ink">{storeName(run.url)}</span>
          {journeyWords(run)}
        </p>
        <p className="*:whitespace-normal *:px-3 *:py-1 *:font-semibold *:text-base sm:*:text-lg">
          <VerdictBadge verdict={run.verdict} />
        </p>
        <h1 className="text-balance font-serif text-2xl leading-[1.15] tracking-tight sm:text-3xl lg:text-[2.5rem]">
          {headline(run)}
        </h1>
        {/* The cure stands next to what it cures. */}
        {run.verdict.checkout === "blocked" && <FirstFix run={run} />}
        <SaleRisks run={run} />
        {run.verdict.checkout !== "blocked" && <FirstFix run={run} />}
      </div>
      <div className="row-start-2 min-w-0 self-center max-sm:text-sm sm:self-start">
        <ProductLine product={run.product} sample={run.sample} />
        <p className="text-muted">
          <time dateTime={run.started_at}>{formatDateTime(run.started_at).replace(" UTC", "\u00a0UTC")}</time>
        </p>
      </div>
      <Gauge run={run} className="col-start-2 w-32 sm:row-span-2 sm:row-start-1 sm:w-52 lg:w-60" />
    </header>
  );
}

export function SectionScores({ run }: { run: RunDocument }): ReactElement {
  return (
    <ul className="grid break-inside-avoid grid-cols-2 overflow-hidden rounded-lg border border-line bg-surface md:grid-cols-4 print:grid-cols-4">
      {checkGroups(run)
        .filter((group) => group.showsScore)
        .map(({ id, title, question, score }) => (
          <li key={id} className={`grid grid-rows-subgrid gap-y-2 ${CELL}`}>
            <p className="font-medium text-sm">{title}</p>
            <p
              className={`${TONE_TEXT[scoreTone(score)]} ${score === null ? "self-end" : "font-serif text-3xl leading-none"}`}
            >
              {formatScore(score)}
            </p>
            <Meter score={score} />
            <p className="text-muted text-sm leading-snug max-sm:hidden">{question}</p>
          </li>
        ))}
      {run.deep && (
        <li className={`bg-sunken text-muted text-sm leading-snug ${CELL}`}>
          The dial is the plain average of these. It is a guide, so it has no letter: mend the lowest first.
        </li>
      )}
    </ul>
  );
}
