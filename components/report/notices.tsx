import type { ReactElement } from "react";
import { Notice } from "@/components/ui";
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
