import type { ReactElement } from "react";
import { Row, Rows } from "@/components/commerce/rows";
import { ENGINE_NAMES, formatDateTime, storeName } from "@/lib/report";
import type { RunSummary } from "@/lib/service/stores/schemas";
import { RunOutcome } from "./badges";

export function RunList({ runs, withSite = false }: { runs: RunSummary[]; withSite?: boolean }): ReactElement {
  return (
    <Rows>
      {runs.map((run) => (
        <Row
          key={run.id}
          href={`/report/${run.id}`}
          title={ENGINE_NAMES[run.engine] + (withSite ? ` of ${storeName(run.url)}` : "")}
          detail={formatDateTime(run.created_at)}
          badge={<RunOutcome run={run} />}
        />
      ))}
    </Rows>
  );
}
