import type { ReactElement } from "react";
import { Screenshot } from "@/components/report/screenshot";
import { formatDateTime } from "@/lib/report";
import { stopPicture, workingPicture } from "@/lib/report/incident";
import type { Move } from "@/lib/run/walk-evidence";
import { storedBlobs } from "@/lib/service/storage/run-blobs";
import type { SavedWalk } from "@/lib/service/watches/incidents";

interface PictureProps {
  title: string;
  walk: SavedWalk;
  move: Move | null;
  isStop?: boolean;
}

async function Picture({ title, walk: { runId, document }, move, isStop }: PictureProps): Promise<ReactElement> {
  const name = move?.screenshot;
  const isKept = name && (await storedBlobs(runId).get(name)) !== null;
  return (
    <figure className="min-w-0 flex-1 space-y-2">
      <figcaption className="flex flex-wrap items-baseline justify-between gap-x-4">
        <span className={`font-semibold ${isStop ? "text-bad" : ""}`}>{title}</span>
        <a href={`/report/${runId}`} className="link text-sm">
          Report of {formatDateTime(document.started_at)}
        </a>
      </figcaption>
      <div className={`overflow-hidden rounded-lg border ${isStop ? "border-bad" : "border-line"}`}>
        {isKept ? (
          <Screenshot
            id={`picture-${runId}`}
            src={`/api/runs/${runId}/screenshots/${name}`}
            label={title}
            box={move.control?.box ?? null}
            device={document.device}
          />
        ) : (
          <p className="p-8 text-center text-muted">
            {name ? "This picture is past its time." : "No picture could be taken."}
          </p>
        )}
      </div>
    </figure>
  );
}

interface PicturesProps {
  before: SavedWalk | null;
  blocked: SavedWalk;
  closing: SavedWalk | null;
}

export function IncidentPictures({ before, blocked, closing }: PicturesProps): ReactElement {
  const stop = stopPicture(blocked.document);
  return (
    <div className={`flex gap-6 max-md:flex-col ${before || closing ? "" : "max-w-xl"}`}>
      {before && <Picture title="Before" walk={before} move={workingPicture(before.document, blocked.document)} />}
      <Picture title="Blocked" walk={blocked} move={stop} isStop />
      {closing && (
        <Picture title="Working again" walk={closing} move={workingPicture(closing.document, blocked.document)} />
      )}
    </div>
  );
}
