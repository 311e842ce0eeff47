import type { ReactElement } from "react";
import { platformName } from "@/components/report/about";
import { Meter } from "@/components/report/gauge";
import { paletteFor, scoreTone } from "@/components/report/tones";
import { VerdictBadge } from "@/components/report/verdict-badge";
import { Card, Disclosure, Notice, Table } from "@/components/ui";
import { TONE_TEXT } from "@/components/ui/tone";
import { annotationTitle } from "@/lib/report/corrections";
import { verdictLabel } from "@/lib/report/verdict";
import { counted, formatDate, titleFromId } from "@/lib/report/wording";
import { RUBRIC } from "@/lib/scoring/rubric";
import type { IndexDay, IndexedStore } from "@/lib/service/store-index/entries";

const DIMENSIONS = Object.entries(RUBRIC.deep.dimensions);

function tasksOf({ tasksPassed, tasksRun }: IndexDay): string {
  return tasksRun === 0 ? "None run" : `${tasksPassed} of ${tasksRun}`;
}

/** The operator's reason stays out: it was written for a private report. */
function Corrections({ day }: { day: IndexDay }): ReactElement[] {
  return day.corrections.map((correction) => (
    <Notice key={correction.at} title={annotationTitle(correction)}>
      We got this wrong in the audit of {formatDate(day.auditedAt)}, whose scores are shown as they were measured.
    </Notice>
  ));
}

function EarlierDays({ site, days }: { site: string; days: IndexDay[] }): ReactElement {
  const columns = ["Day", "Verdict", ...DIMENSIONS.map(([, { title }]) => title), "Tasks passed", "Effort", "Method"];
  return (
    <Disclosure summary={counted(days.length, "earlier audit")} look="flush">
      <Table caption={`Earlier audits of ${site}`} columns={columns}>
        {days.map((day) => (
          <tr key={day.auditedAt.toISOString()} className="whitespace-nowrap">
            <th scope="row">{formatDate(day.auditedAt)}</th>
            <td>{verdictLabel(day.verdict)}</td>
            {DIMENSIONS.map(([id]) => (
              <td key={id}>{day.dimensions[id] ?? "Not probed"}</td>
            ))}
            <td>{tasksOf(day)}</td>
            <td>{titleFromId(day.effort)}</td>
            <td>{day.rubricVersion}</td>
          </tr>
        ))}
      </Table>
    </Disclosure>
  );
}

export function IndexedStoreCard({ site, days: [latest, ...earlier] }: IndexedStore): ReactElement {
  const facts = [
    formatDate(latest.auditedAt),
    `Platform: ${platformName(latest.platform)}`,
    `${titleFromId(latest.effort)} effort`,
    `Method ${latest.rubricVersion}`,
  ];
  return (
    <Card
      title={<span className="wrap-anywhere">{site}</span>}
      level={2}
      aside={<VerdictBadge verdict={latest.verdict} />}
      className={paletteFor(latest.verdict)}
    >
      <p className="text-muted text-sm">{facts.join(" · ")}</p>
      <dl className="grid grid-cols-2 gap-x-6 gap-y-4 sm:grid-cols-4 lg:grid-cols-8">
        {DIMENSIONS.map(([id, { title }]) => {
          const score = latest.dimensions[id] ?? null;
          return (
            <div key={id} className="space-y-1">
              <dt className="text-sm">{title}</dt>
              <dd className={`space-y-1.5 leading-8 ${TONE_TEXT[scoreTone(score)]}`}>
                <p className={score === null ? "text-sm leading-8" : "font-serif text-2xl"}>{score ?? "Not probed"}</p>
                <Meter score={score} />
              </dd>
            </div>
          );
        })}
        <div className="space-y-1">
          <dt className="text-sm">Tasks passed</dt>
          <dd className="font-serif text-2xl">{tasksOf(latest)}</dd>
        </div>
      </dl>
      {[latest, ...earlier].map((day) => (
        <Corrections key={day.auditedAt.toISOString()} day={day} />
      ))}
      {earlier.length > 0 && <EarlierDays site={site} days={earlier} />}
    </Card>
  );
}
