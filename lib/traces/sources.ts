import type { ReadBlob } from "@/lib/run/blobs";
import type { OtherPage, TraceEvidence } from "@/lib/run/trace-evidence";
import { readFetched, type Setback } from "./other-pages";
import { type ReadPage, readPage } from "./passages";

/** All that a trace was made from, parsed. */
export interface Sources {
  url: string;
  product: ReadPage;
  options: TraceEvidence["options"];
  others: { topic: OtherPage["topic"]; read: ReadPage }[];
  setbacks: (Setback & Pick<OtherPage, "topic">)[];
}

export function readSources({ url, rendered, options, other_pages }: TraceEvidence, readBlob: ReadBlob): Sources {
  const html = readBlob(rendered);
  if (!html) throw new Error("The saved copy of the page is missing.");
  const sources: Sources = {
    url,
    options,
    product: readPage(new TextDecoder().decode(html), url),
    others: [],
    setbacks: [],
  };
  for (const { topic, exchange } of other_pages) {
    const body = exchange.response?.body;
    const read = readFetched(exchange, body ? readBlob(body) : null);
    if ("verdict" in read) sources.setbacks.push({ ...read, topic });
    else sources.others.push({ topic, read });
  }
  return sources;
}
