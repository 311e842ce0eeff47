import type { ReactElement } from "react";
import { Disclosure, Notice, Section } from "@/components/ui";
import {
  FACT_TITLES,
  makerLine,
  measuredLine,
  pathOfPage,
  productNameIn,
  STRUCTURED_ONLY,
  TRACES_TITLE,
  unresolvedLine,
  VERDICT_TITLES,
} from "@/lib/report/traces";
import type { Trace } from "@/lib/run/trace";
import type { ImageUrl } from "./sources";
import { markedPicture } from "./trace-markers";
import { TracePicture } from "./trace-picture";
import { AgentSteps, QuestionCard, VERDICT_TONES } from "./trace-question";
import { QuoteRow } from "./trace-quote";

function TraceView({ trace, id, imageUrl }: { trace: Trace; id: string; imageUrl: ImageUrl }): ReactElement {
  const { question, facts, verdict, agent } = trace;
  const picture = markedPicture(trace, id, imageUrl);
  const unresolved = unresolvedLine(trace);
  const noPicture = trace.photograph ? "The photograph is no longer kept." : "The page could not be photographed.";
  return (
    <div className="space-y-4">
      {trace.structured_data_only && (
        <Notice tone="warn" title={STRUCTURED_ONLY.title}>
          <p>{STRUCTURED_ONLY.text}</p>
        </Notice>
      )}
      {!question && verdict !== "answered" && (
        <Notice tone={VERDICT_TONES[verdict]} title={VERDICT_TITLES[verdict]}>
          <p>{trace.verdict_detail}</p>
        </Notice>
      )}
      <div
        className={`grid grid-cols-1 items-start gap-4 ${picture ? "lg:grid-cols-[2fr_1fr] print:grid-cols-[3fr_2fr]" : ""}`}
      >
        <div className="min-w-0 space-y-3">
          {picture && <TracePicture picture={picture} label={`Photograph of ${pathOfPage(trace.url)}`} />}
          {picture && !picture.fits && (
            <Notice tone="neutral" title="No markers are drawn">
              <p>
                The photograph does not have the shape of the page that we measured, so they would point at the wrong
                words.
              </p>
            </Notice>
          )}
          <p className="wrap-anywhere text-muted text-sm">
            <span className="block font-mono text-xs">{pathOfPage(trace.url)}</span>
            {picture ? measuredLine(trace) : noPicture} {makerLine(trace)}
          </p>
          {question && <QuestionCard trace={trace} question={question} picture={picture} />}
        </div>
        {facts.length > 0 && (
          <ul className="min-w-0 divide-y divide-line overflow-hidden rounded-lg border border-line bg-surface">
            {facts.map((fact) => (
              <QuoteRow
                key={`${fact.name} ${fact.note} ${fact.value}`}
                title={FACT_TITLES[fact.name]}
                quote={fact}
                picture={picture}
              />
            ))}
            {unresolved && <li className="px-4 py-3 text-muted text-sm">{unresolved}</li>}
          </ul>
        )}
      </div>
      {agent && agent.steps.length > 0 && <AgentSteps agent={agent} />}
    </div>
  );
}

/** The first trace is open; any others are folded under their product's name. */
export function TracesSection({
  traces,
  imageUrl,
}: {
  traces: readonly Trace[];
  imageUrl: ImageUrl;
}): ReactElement | null {
  if (traces.length === 0) return null;
  const numbered = traces.map((trace, place) => ({ trace, id: `trace-${place + 1}` }));
  return (
    <Section
      id="traces"
      title={TRACES_TITLE}
      lead={`${traces.length > 1 ? "Each sampled product's" : "Your product"} page, with a marker on each fact that is written there. Choose a fact to see its place.`}
    >
      {numbered.map(({ trace, id }, place) =>
        traces.length === 1 ? (
          <TraceView key={id} trace={trace} id={id} imageUrl={imageUrl} />
        ) : (
          <Disclosure
            key={id}
            summary={<span className="wrap-anywhere">{productNameIn(trace)}</span>}
            open={place === 0}
          >
            <TraceView trace={trace} id={id} imageUrl={imageUrl} />
          </Disclosure>
        ),
      )}
    </Section>
  );
}
