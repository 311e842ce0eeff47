import type { ReactElement } from "react";
import { Badge, Table } from "@/components/ui";
import { type SpeedRow, speedTables } from "@/lib/report/speed";
import type { RunDocument } from "@/lib/run/document";

const BAND_TONES = { good: "good", slow: "warn", at_risk: "bad" } as const;

function Row({ row }: { row: SpeedRow }): ReactElement {
  return (
    <tr>
      <th scope="row">{row.step}</th>
      <td>
        <span className={row.ms === null ? "text-muted" : "mr-2 font-mono"}>{row.reading}</span>{" "}
        {row.band && <Badge tone={BAND_TONES[row.band.band]}>{row.band.label}</Badge>}
      </td>
    </tr>
  );
}

export function SpeedTables({ run }: { run: RunDocument }): ReactElement {
  return (
    <div className="grid gap-6 border-line border-t pt-5 empty:hidden md:grid-cols-2 print:grid-cols-2">
      {speedTables(run).map(({ title, explanation, rows }) => (
        <div key={title} className="min-w-0 break-inside-avoid space-y-2">
          <h3 className="font-semibold">{title}</h3>
          <p className="text-muted text-sm">{explanation}</p>
          <Table caption={title} columns={["Step", "Time"]}>
            {rows.map((row) => (
              <Row key={row.step} row={row} />
            ))}
          </Table>
        </div>
      ))}
    </div>
  );
}
