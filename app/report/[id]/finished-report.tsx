import type { ReactElement } from "react";
import { currentViewer } from "@/app/viewer";
import { Report } from "@/components/report/report";
import { ButtonLink, Icon } from "@/components/ui";
import { assess } from "@/lib/report";
import { blobNamesIn } from "@/lib/run/blobs";
import type { RunDocument } from "@/lib/run/document";
import { findPreviousRun } from "@/lib/service/retests/find-previous";
import { storedBlobs } from "@/lib/service/storage/run-blobs";
import { ActionsSlot, AnnotationsSlot, RefundSlot, StaleSlot } from "../commerce-slots";
import { SharePanel } from "../share-panel";
import { withShare } from "./paths";
import { WalkOffer } from "./walk-offer";

const DOWNLOADS = { pdf: "PDF", json: "JSON", markdown: "Markdown" };

interface Props {
  runId: string;
  run: RunDocument;
  share: string | null;
}

function Downloads({ runId, share }: Omit<Props, "run">): ReactElement {
  return (
    <>
      {Object.entries(DOWNLOADS).map(([format, name]) => (
        <ButtonLink
          key={format}
          href={withShare(`/report/${runId}/download/${format}`, share)}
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

export async function FinishedReport({ runId, run, share }: Props): Promise<ReactElement> {
  const [previous, kept] = await Promise.all([
    findPreviousRun(runId, await currentViewer()),
    picturesAreKept(runId, run),
  ]);
  const notices = (
    <>
      <RefundSlot runId={runId} share={share} />
      <StaleSlot runId={runId} share={share} />
      <AnnotationsSlot runId={runId} share={share} />
    </>
  );
  const actions = (
    <>
      <ActionsSlot runId={runId} share={share} />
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
      slots={{ notices, nextStep, actions, downloads: <Downloads runId={runId} share={share} /> }}
    />
  );
}
