import type { Page } from "@/lib/extract/page";
import { type Candidate, findCandidates } from "./candidates";
import { Graph } from "./graph";
import { type MalformedBlock, readJsonLd } from "./json-ld";
import { readMicrodata } from "./microdata";

export interface Markup {
  candidates: Candidate[];
  types: string[];
  malformed: MalformedBlock[];
}

/** All of a page's JSON-LD and microdata. */
export function readMarkup(page: Page): Markup {
  const { documents, malformed } = readJsonLd(page);
  const { items, elementOf } = readMicrodata(page);
  const [jsonLd, microdata] = [new Graph(documents), new Graph(items)];
  return {
    candidates: [...findCandidates(jsonLd, "json-ld"), ...findCandidates(microdata, "microdata", elementOf)],
    types: [...new Set([...jsonLd.nodes, ...microdata.nodes].flatMap((node) => node.types))],
    malformed,
  };
}
