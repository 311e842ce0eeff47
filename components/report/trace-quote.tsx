import type { ReactElement } from "react";
import { Icon } from "@/components/ui";
import { whereFrom } from "@/lib/report/traces";
import type { Quote } from "@/lib/run/trace";
import { type MarkedPicture, markerOf } from "./trace-markers";
import { NUMBER_DOT, TraceDetail } from "./trace-picture";

interface QuoteRowProps {
  title: string;
  quote: Quote;
  picture: MarkedPicture | null;
}

const ROW = "flex gap-3 px-4 py-3 print:py-2";

/** A fact or a quoted answer. With a marker, the whole row is a link to it. */
export function QuoteRow({ title, quote, picture }: QuoteRowProps): ReactElement {
  const marker = picture && markerOf(picture.markers, quote);
  const isOnlyInData = quote.unlocated_reason === "structured_data_only";
  const words = (
    <span className="wrap-anywhere block min-w-0 flex-1 leading-snug">
      <span className="eyebrow block">{title}</span>
      <span className="mt-0.5 block font-medium">{quote.value}</span>
      {quote.note && <span className="block text-sm">{quote.note}</span>}
      <span className={`mt-0.5 block text-sm ${isOnlyInData ? "text-warn" : "text-muted"}`}>{whereFrom(quote)}</span>
      {marker && <TraceDetail picture={picture} marker={marker} />}
    </span>
  );
  return (
    <li className="break-inside-avoid">
      {marker ? (
        <a href={`#${marker.id}`} className={`${ROW} -outline-offset-2 hover:bg-sunken`}>
          <span className={`size-6 ${NUMBER_DOT}`}>
            <span className="sr-only">Show marker </span>
            {marker.number}
          </span>
          {words}
        </a>
      ) : (
        <div className={ROW}>
          <span className="grid size-6 shrink-0 place-items-center rounded-full border border-edge border-dashed text-muted">
            <Icon name="dash" className="size-3" />
            <span className="sr-only">No marker</span>
          </span>
          {words}
        </div>
      )}
    </li>
  );
}
