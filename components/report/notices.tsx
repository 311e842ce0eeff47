import type { ReactElement } from "react";
import { Notice } from "@/components/ui";
import { annotationNotices } from "@/lib/report/corrections";
import type { ReportNotice } from "@/lib/report/notices";
import type { RunDocument } from "@/lib/run/document";

export function Notices({ notices }: { notices: readonly ReportNotice[] }): ReactElement {
  return (
    <>
      {notices.map(({ tone, title, text }) => (
        <Notice key={title + text} tone={tone} title={title}>
          <p className="wrap-anywhere">{text}</p>
        </Notice>
      ))}
    </>
  );
}

export function Annotations({ run }: { run: RunDocument }): ReactElement | null {
  if (!run.annotations?.length) return null;
  return (
    <div id="annotations" className="scroll-mt-6 space-y-4 whitespace-pre-line">
      <Notices notices={annotationNotices(run)} />
    </div>
  );
}

export function RunNotes({ notes }: Pick<RunDocument, "notes">): ReactElement | null {
  if (notes.length === 0) return null;
  return (
    <div className="space-y-1.5 border-line border-l-2 pl-4">
      <p className="eyebrow">Good to know</p>
      {notes.map((note) => (
        <p key={note} className="wrap-anywhere max-w-3xl text-[0.9375rem]">
          {note}
        </p>
      ))}
    </div>
  );
}
