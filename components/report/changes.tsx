import type { ReactElement } from "react";
import { Badge, Section, Table } from "@/components/ui";
import { CHANGE_LABELS, diffRuns, diffSentence, sideLabel } from "@/lib/report/diff";
import { formatDateTime } from "@/lib/report/wording";
import type { RunDocument } from "@/lib/run/document";

const CHANGE_TONES = { fixed: "good", broke: "bad", changed: "neutral" } as const;

export function ChangesSection({ run, previous }: { run: RunDocument; previous: RunDocument }): ReactElement {
  const diff = diffRuns(previous, run);
  return (
    <Section
      id="changes"
      title="What changed since the last run"
      lead={`The last run was on ${formatDateTime(previous.started_at)}.`}
    >
      <p className="text-lg">{diff.comparable ? diffSentence(diff) : diff.reason}</p>
      {diff.comparable && diff.checks.length > 0 && (
        <Table caption="Checks whose result changed" columns={["Check", "Before", "Now"]}>
          {diff.checks.map(({ id, title, change, before, after }) => (
            <tr key={id}>
              <th scope="row">
                <span className="mr-2">{title}</span> <Badge tone={CHANGE_TONES[change]}>{CHANGE_LABELS[change]}</Badge>
              </th>
              <td className="text-muted">{sideLabel(before)}</td>
              <td>{sideLabel(after)}</td>
            </tr>
          ))}
        </Table>
      )}
    </Section>
  );
}
