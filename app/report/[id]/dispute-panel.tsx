import type { ReactElement } from "react";
import { currentViewer } from "@/app/viewer";
import { claimPath } from "@/components/account/paths";
import { AutoRefresh } from "@/components/commerce/auto-refresh";
import { BothResults } from "@/components/commerce/both-results";
import { DecisionBadge } from "@/components/commerce/decision-badge";
import { QuotedNote } from "@/components/commerce/quoted-note";
import { Card } from "@/components/ui";
import { formatDate } from "@/lib/report";
import { type DisputeCase, listOwnCases } from "@/lib/service/disputes/list";
import { disputeStanding } from "@/lib/service/disputes/open";
import { DisputeForm } from "./dispute-form";
import type { ShownRun } from "./shown-run";

function Progress({ second, decidedAt }: DisputeCase): ReactElement {
  const underWay = second !== null && second.document === null;
  return (
    <p role="status" className="text-muted">
      {underWay && "We are running the audit again, at no charge. "}
      {decidedAt ? (
        <>
          Decided on {formatDate(decidedAt)}; the reason is <a href="#annotations">at the top of this report</a>.{" "}
        </>
      ) : (
        "A person will decide, and we will write to you. "
      )}
      {second && <a href={`/report/${second.id}`}>{underWay ? "Watch the second run" : "Open the second report"}</a>}
      {underWay && <AutoRefresh seconds={4} />}
    </p>
  );
}

function OwnCase({ dispute }: { dispute: DisputeCase }): ReactElement {
  const { createdAt, decision, checkIds, note, first, second } = dispute;
  return (
    <Card title={`Your dispute of ${formatDate(createdAt)}`} aside={<DecisionBadge decision={decision} />}>
      <Progress {...dispute} />
      <QuotedNote label="Your note" text={note} />
      {first && <BothResults checkIds={checkIds} first={first} second={second?.document ?? null} />}
    </Card>
  );
}

async function Invitation({ run, document }: ShownRun): Promise<ReactElement> {
  const standing = await disputeStanding(await currentViewer(), run);
  return (
    <Card title="Does a result look wrong?">
      <p className="max-w-3xl text-muted">
        {standing === "owner" &&
          "Tell us which. A person looks at the evidence, and the decision is added to this report."}
        {standing === "not-the-buyer" && "The owner who ordered this report can dispute it, when signed in."}
        {standing === "needs-claim" && (
          <>
            The store's owner can dispute it, and a person will look at the evidence.{" "}
            <a href={claimPath(run.url)}>Show that the store is yours</a>, then come back here.
          </>
        )}
      </p>
      {standing === "owner" && <DisputeForm runId={run.id} checks={document.checks} />}
    </Card>
  );
}

export async function DisputePanel(shown: ShownRun): Promise<ReactElement | null> {
  if (shown.document.checks.length === 0) return null;
  const viewer = await currentViewer();
  const cases = viewer.role === "visitor" ? [] : await listOwnCases(viewer, shown.run.id);
  return (
    <div id="dispute" className="scroll-mt-6 space-y-5">
      {cases.map((dispute) => (
        <OwnCase key={dispute.id} dispute={dispute} />
      ))}
      {cases.every(({ decision }) => decision !== null) && <Invitation {...shown} />}
    </div>
  );
}
