import type { ReactElement } from "react";
import { currentViewer } from "@/app/viewer";
import { claimPath, signInPath } from "@/components/account/paths";
import { orderPath } from "@/components/commerce/paths";
import { ActionForm } from "@/components/forms/action-form";
import { ButtonLink, Card } from "@/components/ui";
import { ENGINE_NAMES, formatDate } from "@/lib/report";
import { counted } from "@/lib/report/wording";
import { holdsClaim } from "@/lib/service/consent/grant";
import { OWNER_SCANS_PER_DAY } from "@/lib/service/retests/allowances";
import { findReruns } from "@/lib/service/retests/request";
import { isOpenOwnStore } from "@/lib/service/runs/own-stores";
import { retest } from "./actions";
import type { ShownRun } from "./shown-run";

async function ScanAllowance({ run: { id, url } }: Pick<ShownRun, "run">): Promise<ReactElement> {
  if (await holdsClaim(await currentViewer(), url))
    return <>As the store's owner you have {OWNER_SCANS_PER_DAY} free scans a day.</>;
  return (
    <>
      Anyone can have the store scanned again, once in 24 hours.{" "}
      {isOpenOwnStore(url) ? <a href={signInPath(`/report/${id}`)}>Sign in</a> : <a href={claimPath(url)}>Claim it</a>}{" "}
      for {OWNER_SCANS_PER_DAY} scans a day.
    </>
  );
}

export async function RetestPanel({ run, share }: ShownRun): Promise<ReactElement> {
  const reruns = await findReruns(await currentViewer(), run);
  const counting = reruns === "unlimited" ? null : reruns;
  const hidden = { runId: run.id, share: share ?? "" };
  const canRerun = reruns === "unlimited" || reruns?.open === true;
  return (
    <Card id="retest" title="Changed something? Test again">
      {counting && (
        <p className="max-w-3xl">
          {counting.open
            ? `You have ${counted(counting.left, "free re-run")} of this audit left, until ${formatDate(counting.until)}.`
            : counting.reason}
        </p>
      )}
      <p className="max-w-3xl text-muted">
        <ScanAllowance run={run} />
        {run.engine !== "scan" && " A scan does not try the cart."}
      </p>
      <div className="flex flex-wrap items-start gap-3">
        {canRerun && (
          <ActionForm
            action={retest}
            hidden={hidden}
            label={`Run the ${ENGINE_NAMES[run.engine].toLowerCase()} again`}
            pendingLabel="Starting…"
          />
        )}
        {counting?.open === false && run.engine !== "scan" && (
          <ButtonLink href={orderPath(run.url, run.engine)}>Order a new audit</ButtonLink>
        )}
        <ActionForm
          action={retest}
          hidden={{ ...hidden, kind: "scan" }}
          label="Scan again"
          pendingLabel="Starting…"
          variant="secondary"
        />
      </div>
    </Card>
  );
}
