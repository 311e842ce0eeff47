import type { ReactElement } from "react";
import { signedInMember } from "@/app/viewer";
import { ActionForm } from "@/components/forms/action-form";
import { Badge, Card } from "@/components/ui";
import { parseStoreAddress } from "@/lib/consent/store-address";
import { formatDate } from "@/lib/report";
import { listWeeklyScans } from "@/lib/service/weekly/manage";
import { switchWeeklyScan } from "../actions";

export async function WeeklyScanCard({ url }: { url: string }): Promise<ReactElement> {
  const watches = await listWeeklyScans((await signedInMember("/dashboard")).userId);
  const watch = watches.find(({ site }) => site === parseStoreAddress(url).key);
  return (
    <Card title="Weekly scan" aside={<Badge tone={watch ? "good" : "neutral"}>{watch ? "On" : "Off"}</Badge>}>
      <p className="text-muted">
        A free scan every week, with a mail only when a result has changed.
        {watch && ` The next is due on ${formatDate(watch.nextScanAt)}.`}
      </p>
      <ActionForm
        action={switchWeeklyScan}
        hidden={{ url, on: String(!watch) }}
        label={watch ? "Stop weekly scans" : "Scan every week"}
        variant="secondary"
      />
    </Card>
  );
}
