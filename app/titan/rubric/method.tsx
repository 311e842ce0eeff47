import type { ReactElement } from "react";
import { TraceMethod } from "@/components/report/trace-method";
import { Notice, Page, Section, Table } from "@/components/ui";
import { formatDate } from "@/lib/report";
import { RUBRIC, RUBRICS, type Rubric } from "@/lib/scoring/rubric";
import { EngineChecks, Findings } from "./checks";
import { Handoffs, Identity, KnownLimits, Overlays } from "./conduct";
import { DeepMethod } from "./deep";
import { ClosedCart, Scores, Statuses, Timing, Verdicts } from "./scoring";

function Versions(): ReactElement {
  return (
    <>
      <p>
        Any change to a scoring rule makes a new version. A report keeps the version that scored it, and we never
        compare scores across versions.
      </p>
      <Table caption="Versions of the method" columns={["Version", "Date", "How its scoring differs"]}>
        {RUBRICS.map(({ version, date, changes }) => (
          <tr key={version}>
            <th scope="row">
              <a href={`/titan/rubric/${version}`}>Version {version}</a>
            </th>
            <td>{formatDate(date)}</td>
            <td>{changes}</td>
          </tr>
        ))}
      </Table>
    </>
  );
}

function chapters(rubric: Rubric): { id: string; title: string; body: ReactElement }[] {
  return [
    { id: "identity", title: "Who is visiting your store", body: <Identity /> },
    { id: "walk", title: "What a walk checks", body: <EngineChecks rubric={rubric} engine="walk" /> },
    { id: "scan", title: "What a scan checks", body: <EngineChecks rubric={rubric} engine="scan" /> },
    { id: "findings", title: "Advice that is not scored", body: <Findings rubric={rubric} /> },
    { id: "verdict", title: "The verdict", body: <Verdicts /> },
    { id: "scores", title: "Scores and grades", body: <Scores rubric={rubric} /> },
    { id: "status", title: "When there is no grade", body: <Statuses rubric={rubric} /> },
    { id: "deep", title: "What a deep audit checks", body: <DeepMethod rubric={rubric} /> },
    { id: "closed-cart", title: "When robots.txt closes the cart", body: <ClosedCart rubric={rubric} /> },
    { id: "timing", title: "How we time your store", body: <Timing rubric={rubric} /> },
    { id: "traces", title: "Markers and questions", body: <TraceMethod /> },
    { id: "overlays", title: "Pop-ups, cookies and age gates", body: <Overlays /> },
    { id: "handoffs", title: "Payment processors", body: <Handoffs /> },
    { id: "limits", title: "Known limits", body: <KnownLimits /> },
    { id: "versions", title: "Versions", body: <Versions /> },
  ];
}

export function Method({ rubric }: { rubric: Rubric }): ReactElement {
  const parts = chapters(rubric);
  return (
    <Page
      eyebrow={`Rubric ${rubric.version} · ${formatDate(rubric.date)}`}
      title="How we test"
      lead="Every check, weight and cutoff. The tables on this page are drawn from the same code that scores your store."
    >
      {rubric !== RUBRIC && (
        <Notice title="This is an earlier version">
          <p>
            New runs are scored by <a href="/titan/rubric">version {RUBRIC.version}</a>.{" "}
            <a href="#versions">See what differs</a>.
          </p>
        </Notice>
      )}
      <div className="grid items-start gap-x-14 gap-y-10 lg:grid-cols-[15rem_1fr]">
        <nav aria-label="On this page" className="border-line border-l pl-4 text-sm lg:sticky lg:top-6 print:hidden">
          {parts.map(({ id, title }) => (
            <a key={id} href={`#${id}`} className="block py-1 text-muted hover:text-ink hover:underline">
              {title}
            </a>
          ))}
        </nav>
        <div className="min-w-0 max-w-3xl space-y-14">
          {parts.map(({ id, title, body }) => (
            <Section key={id} id={id} title={title}>
              {body}
            </Section>
          ))}
        </div>
      </div>
    </Page>
  );
}
