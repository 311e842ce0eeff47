import type { ReactElement } from "react";
import { Badge, Disclosure, type Tone } from "@/components/ui";
import { VERDICT_TITLES } from "@/lib/report/traces";
import { counted, formatMs, titleFromId } from "@/lib/report/wording";
import type { AgentWork, Trace, TraceQuestion, Verdict } from "@/lib/run/trace";
import type { MarkedPicture } from "./trace-markers";
import { QuoteRow } from "./trace-quote";

export const VERDICT_TONES: Record<Verdict, Tone> = {
  answered: "good",
  not_established: "warn",
  budget_exhausted: "neutral",
  store_refused: "bad",
  page_failed: "bad",
  our_defect: "neutral",
};

export function AgentSteps({ agent }: { agent: AgentWork }): ReactElement {
  const steps = agent.steps.map((step, place) => ({ ...step, number: place + 1 }));
  return (
    <Disclosure
      summary="What the AI model did"
      aside={<span className="text-muted text-sm">{counted(steps.length, "step")}</span>}
    >
      <ol className="space-y-2.5 text-sm">
        {steps.map(({ number, tool, summary, refused, choose_ms, tool_ms }) => (
          <li key={number} className="wrap-anywhere">
            <span className="font-medium">
              {number}. {titleFromId(tool)}
              {refused && " (we refused)"}:
            </span>{" "}
            {summary}
            <span className="block text-muted text-xs">
              {formatMs(choose_ms)} to choose, {formatMs(tool_ms)} to do
            </span>
          </li>
        ))}
      </ol>
    </Disclosure>
  );
}

interface QuestionProps {
  trace: Trace;
  question: TraceQuestion;
  picture: MarkedPicture | null;
}

export function QuestionCard({ trace: { verdict, verdict_detail }, question, picture }: QuestionProps): ReactElement {
  const { text, answer, quotes, answered_by } = question;
  const title = answered_by === "rules" && verdict !== "answered" ? "What our rules found" : "Your store says";
  return (
    <div className="break-inside-avoid overflow-hidden rounded-lg border border-line bg-surface">
      <div className="wrap-anywhere space-y-2 p-4">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <p className="eyebrow">A shopper asks</p>
          <Badge tone={VERDICT_TONES[verdict]}>{VERDICT_TITLES[verdict]}</Badge>
        </div>
        <p className="font-serif text-xl leading-snug">{text}</p>
        {answer && (
          <p>
            <span className="text-muted">The AI model's answer:</span> {answer}
          </p>
        )}
        {verdict_detail && <p className="text-muted">{verdict_detail}</p>}
      </div>
      {quotes.length > 0 && (
        <ul className="divide-y divide-line border-line border-t">
          {quotes.map((quote) => (
            <QuoteRow key={`${quote.value} ${quote.note}`} title={title} quote={quote} picture={picture} />
          ))}
        </ul>
      )}
    </div>
  );
}
