import type { ReactElement } from "react";
import { REFUND_TONES } from "@/app/order/labels";
import { currentViewer } from "@/app/viewer";
import { AutoRefresh } from "@/components/commerce/auto-refresh";
import { orderPath } from "@/components/commerce/paths";
import { ButtonLink, Notice } from "@/components/ui";
import { formatDate } from "@/lib/report";
import { findRefundNotice } from "@/lib/service/refunds/find-notice";
import { refreshIfStale, STALE_AFTER_DAYS } from "@/lib/service/retests/refresh-stale";
import type { ShownRun } from "./shown-run";

export async function RefundNotice({ run }: ShownRun): Promise<ReactElement | null> {
  const refund = await findRefundNotice(await currentViewer(), run.id);
  if (!refund) return null;
  return (
    <Notice tone={REFUND_TONES[refund.state]} title={refund.title}>
      <p>
        {refund.text} <a href={`/order/${refund.orderId}`}>See the order</a>
      </p>
      {refund.promised && (
        <p>
          An audit that we could not finish costs nothing: <a href="/terms#clause-7">clause 7 of our terms</a>.
        </p>
      )}
      {refund.state === "due" && <AutoRefresh seconds={5} />}
    </Notice>
  );
}

export async function StaleNotice({ run }: ShownRun): Promise<ReactElement | null> {
  const stale = await refreshIfStale(await currentViewer(), run);
  if (!stale) return null;
  const scan = stale.freshScan;
  const finished = scan?.state === "finished";
  return (
    <Notice tone="warn" title={`This report is more than ${STALE_AFTER_DAYS} days old`}>
      <p>
        The store may have changed since.
        {scan &&
          (finished ? ` There is a newer scan, of ${formatDate(scan.createdAt)}.` : " We have started a new scan.")}
      </p>
      <div className="flex flex-wrap gap-3 empty:hidden print:hidden">
        {scan && (
          <ButtonLink href={`/report/${scan.id}`} variant="secondary" size="small">
            {finished ? "Read the newer scan" : "Watch the new scan"}
          </ButtonLink>
        )}
        {run.engine !== "scan" && (
          <ButtonLink href={orderPath(run.url, run.engine)} variant="secondary" size="small">
            Order a new audit
          </ButtonLink>
        )}
      </div>
    </Notice>
  );
}
