import type { RunDocument } from "@/lib/run/document";
import { assess } from "../assess";
import { plainJson } from "../plain-text";
import { runAsJunit } from "./junit";
import { runAsMarkdown } from "./markdown";
import { runAsText } from "./text";

export const REPORT_FORMATS = ["text", "json", "markdown", "junit"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

const WRITERS = { text: runAsText, markdown: runAsMarkdown, junit: runAsJunit };

/** JSON is the document as stored; the other formats show it as the report does. */
export function formatRun(run: RunDocument, format: ReportFormat): string {
  return `${format === "json" ? plainJson(run) : WRITERS[format](assess(run))}\n`;
}
