import type { ReactElement } from "react";
import { currentViewer } from "@/app/viewer";
import { Report } from "@/components/report/report";
import { ButtonLink, Icon } from "@/components/ui";
import { assess } from "@/lib/report";
import { blobNamesIn } from "@/lib/run/blobs";
import type { RunDocument } from "@/lib/run/document";
import { findPreviousRun } from "@/lib/service/retests/find-previous";
import { storedBlobs } from "@/lib/service/storage/run-blobs";
import { DisputePanel } from "./dispute-panel";
import { RefundNotice, StaleNotice } from "./notices";
import { withShare } from "./paths";
import { RetestPanel } from "./retest-panel";
import { SharePanel } from "./share-panel";
import type { ShownRun } from "./shown-run";
import { WalkOffer } from "./walk-offer";

const DOWNLOADS = { pdf: "PDF", json: "JSON", markdown: "Markdown" };

function Downloads({ run, share }: ShownRun): ReactElement {
  return (
    <>
      {Object.entries(DOWNLOADS).map(([format, name]) => (
        <ButtonLink
          key={format}
          href={withShare(`/report/${run.id}/download/${format}`, share)}
          variant="secondary"
          size="small"
        >
          <Icon name="download" className="size-3.5" /> <span className="sr-only">Download as </span>
          {name}
        </ButtonLink>
      ))}
    </>
  );
}

/** A run's pictures are deleted together, long before its document, so one of them answers for all. */
async function picturesAreKept(runId: string, run: RunDocument): Promise<boolean> {
  const [first] = blobNamesIn(run);
  return first !== undefined && (await storedBlobs(runId).get(first)) !== null;
}

export async function FinishedReport(shown: ShownRun): Promise<ReactElement> {
  const { document: run, share } = shown;
  const runId = shown.run.id;
  const [previous, kept] = await Promise.all([
    findPreviousRun(runId, await currentViewer()),
    picturesAreKept(runId, run),
  ]);
  const notices = (
    <>
      <RefundNotice {...shown} />
      <StaleNotice {...shown} />
    </>
  );
  const actions = (
    <>
      <RetestPanel {...shown} />
      <DisputePanel {...shown} />
      <SharePanel runId={runId} />
    </>
  );
  const nextStep = run.engine === "scan" && assess(run).status === "complete" && <WalkOffer url={run.url} />;
  return (
    <Report
      run={run}
      previous={previous?.document}
      imageUrl={(name) => (kept ? withShare(`/api/runs/${runId}/screenshots/${name}`, share) : null)}
      siteUrl=""
      slots={{ notices, nextStep, actions, downloads: <Downloads {...shown} /> }}
    />
  );
}
