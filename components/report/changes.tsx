import type { ReactElement } from "react";
import { Badge, Disclosure, Table } from "@/components/ui";
import { CHANGE_LABELS, diffRuns, diffSentence, sideLabel } from "@/lib/report/diff";
import { counted, formatDateTime } from "@/lib/report/wording";
import type { RunDocument } from "@/lib/run/document";

const CHANGE_TONES = { fixed: "good", broke: "bad", changed: "neutral" } as const;

export function Changes({ run, previous }: { run: RunDocument; previous: RunDocument }): ReactElement {
  const diff = diffRuns(previous, run);
  return (
    <section id="changes" className="space-y-1 rounded-lg border border-line bg-surface px-4 py-3">
      <h2 className="font-semibold">
        What changed since the last run{" "}
        <span className="font-normal text-muted text-sm max-sm:block">({formatDateTime(previous.started_at)})</span>
      </h2>
      <p>{diff.comparable ? diffSentence(diff) : diff.reason}</p>
      {diff.comparable && diff.checks.length > 0 && (
        <Disclosure summary={`${counted(diff.checks.length, "check")} changed`} look="flush">
          <Table caption="Checks whose result changed" columns={["Check", "Before", "Now"]}>
            {diff.checks.map(({ id, title, change, before, after }) => (
              <tr key={id}>
                <th scope="row">
                  <span className="mr-2">{title}</span>{" "}
                  <Badge tone={CHANGE_TONES[change]}>{CHANGE_LABELS[change]}</Badge>
                </th>
                <td className="text-muted">{sideLabel(before)}</td>
                <td>{sideLabel(after)}</td>
              </tr>
            ))}
          </Table>
        </Disclosure>
      )}
    </section>
  );
}
