import type { ReactElement } from "react";
import { Badge, Section, type Tone } from "@/components/ui";
import { AGREEMENT_LABELS, coverageRows, PROTOCOL_STATES, protocolName } from "@/lib/report/deep";
import { counted, formatList } from "@/lib/report/wording";
import type { ProtocolSummary, ReviewFinding } from "@/lib/run/deep-document";
import type { RunDocument } from "@/lib/run/document";

type DeepProps = Pick<RunDocument, "deep">;

const PROTOCOL_TONES: Record<ProtocolSummary["state"], Tone> = {
  conforms: "good",
  defects: "bad",
  not_probed: "neutral",
  declared: "info",
  not_declared: "neutral",
};

const LIST = "divide-y divide-line rounded-lg border border-line bg-surface";

export function Coverage({ deep }: DeepProps): ReactElement | null {
  if (!deep) return null;
  return (
    <section aria-label="Coverage">
      <dl className="grid break-inside-avoid grid-cols-2 gap-x-8 gap-y-5 pt-2 md:grid-cols-5 print:grid-cols-5">
        {coverageRows(deep).map(({ name, value, detail }) => (
          <div key={name} className="min-w-0 space-y-0.5">
            <dt className="eyebrow">{name}</dt>
            <dd className="wrap-anywhere font-serif text-xl">{value}</dd>
            <dd className="text-muted text-sm leading-snug">{detail}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

export function ProtocolsSection({ deep }: DeepProps): ReactElement | null {
  if (!deep || deep.protocols.length === 0) return null;
  const lead = "Ways for an agent to buy without a browser. One that you do not declare costs you nothing here.";
  return (
    <Section id="protocols" title="Agent protocols" lead={lead}>
      <ul className={LIST}>
        {deep.protocols.map((summary) => (
          <li key={protocolName(summary)} className="break-inside-avoid space-y-1 px-5 py-4">
            <p className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
              <span className="wrap-anywhere font-medium">{protocolName(summary)}</span>
              <Badge tone={PROTOCOL_TONES[summary.state]}>{PROTOCOL_STATES[summary.state]}</Badge>
            </p>
            <p className="wrap-anywhere max-w-3xl text-[0.9375rem] text-muted">{summary.detail}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Finding({ finding }: { finding: ReviewFinding }): ReactElement {
  const { concern, product_url, agreement, statements, dissent } = finding;
  return (
    <li className="break-inside-avoid space-y-3 px-5 py-4">
      <div>
        <p className="flex flex-wrap items-center justify-between gap-x-4 gap-y-1">
          <span className="font-medium">{concern}</span>
          <Badge tone={agreement === "single" ? "neutral" : "bad"}>{AGREEMENT_LABELS[agreement]}</Badge>
        </p>
        <p className="wrap-anywhere text-muted text-xs">{product_url}</p>
      </div>
      {statements.map(({ model, url, quote, reason }) => (
        <div key={model} className="wrap-anywhere max-w-3xl border-line border-l-2 pl-4 text-[0.9375rem]">
          <p>
            “<bdi>{quote}</bdi>”{url !== product_url && <span className="text-muted text-xs"> {url}</span>}
          </p>
          <p className="text-muted text-sm">
            In the words of {model}: {reason}
          </p>
        </div>
      ))}
      {dissent.length > 0 && (
        <p className="wrap-anywhere text-sm">Dissent: {formatList(dissent)} did not raise this.</p>
      )}
    </li>
  );
}

export function ReviewSection({ deep }: DeepProps): ReactElement | null {
  if (!deep || deep.review.models.length === 0) return null;
  const { models, findings, rejected } = deep.review;
  const lead = [
    `By ${formatList(models)}.`,
    findings.length > 0 ? "We found each quote on your page." : "No finding was borne out by a quote.",
    rejected > 0 && `We threw out ${counted(rejected, "claim")} whose check, address or quote did not hold.`,
  ];
  return (
    <Section id="review" title="Model review" lead={lead.filter(Boolean).join(" ")}>
      {findings.length > 0 && (
        <ul className={LIST}>
          {findings.map((finding) => (
            <Finding key={`${finding.check} ${finding.product_url}`} finding={finding} />
          ))}
        </ul>
      )}
    </Section>
  );
}
