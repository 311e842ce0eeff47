import type { ReactElement } from "react";
import { TONE_TEXT } from "@/components/ui/tone";
import { checkGroups } from "@/lib/report/assess";
import { headline } from "@/lib/report/headline";
import { ENGINE_NAMES, formatDateTime, formatScore, storeName } from "@/lib/report/wording";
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

export function Verdict({ run }: { run: RunDocument }): ReactElement {
  return (
    <header className="flex items-center gap-x-12 gap-y-6 max-sm:flex-col">
      <div className="w-full min-w-0 flex-1 space-y-4">
        <p className="eyebrow wrap-anywhere">
          {ENGINE_NAMES[run.engine]} of <span className="text-ink">{storeName(run.url)}</span>
        </p>
        <VerdictBadge verdict={run.verdict} />
        <h1 className="text-balance font-serif text-3xl leading-[1.15] tracking-tight lg:text-[2.75rem]">
          {headline(run)}
        </h1>
        <div>
          <ProductLine product={run.product} sample={run.sample} />
          <p className="text-muted">
            <time dateTime={run.started_at}>{formatDateTime(run.started_at)}</time>
          </p>
        </div>
      </div>
      <Gauge run={run} className="w-52 lg:w-64" />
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
