import { z } from "zod";
import { renderReportHtml } from "@/components/report/render-html";
import { assess, formatRun, storeName } from "@/lib/report";
import { runAsMarkdown } from "@/lib/report/formats/markdown";
import type { RunDocument } from "@/lib/run/document";
import { annotatedDocumentOf } from "@/lib/service/disputes/annotations";
import { ServiceError } from "@/lib/service/errors";
import { printPdf } from "@/lib/service/reports/print-pdf";
import { findPreviousRun } from "@/lib/service/retests/find-previous";
import { settings } from "@/lib/service/settings";
import { storedBlobs } from "@/lib/service/storage/run-blobs";
import type { Viewer } from "@/lib/service/viewers/viewer";

const formatSchema = z.enum(["pdf", "json", "markdown"]);
type Format = z.infer<typeof formatSchema>;

const FILES: Record<Format, { extension: string; type: string }> = {
  pdf: { extension: "pdf", type: "application/pdf" },
  json: { extension: "json", type: "application/json" },
  markdown: { extension: "md", type: "text/markdown; charset=utf-8" },
};

interface Asker {
  viewer: Viewer;
  client: string;
}

async function contentOf(runId: string, run: RunDocument, format: Format, asker: Asker): Promise<BlobPart> {
  if (format === "json") return formatRun(run, "json");
  const previous = (await findPreviousRun(runId, asker.viewer))?.document;
  if (format === "markdown") return `${runAsMarkdown(assess(run), previous)}\n`;
  const html = await renderReportHtml(run, storedBlobs(runId), { appUrl: settings().APP_URL, previous });
  return printPdf(html, asker.client);
}

function fileName(run: RunDocument, format: Format): string {
  const store = storeName(run.url).replace(/[^a-z0-9.-]+/gi, "-");
  return `${store}-${run.engine}-${run.started_at.slice(0, 10)}.${FILES[format].extension}`;
}

export async function downloadResponse(
  stored: Parameters<typeof annotatedDocumentOf>[0],
  asked: string,
  asker: Asker,
): Promise<Response> {
  const format = formatSchema.safeParse(asked).data;
  if (!format)
    throw new ServiceError(404, "unknown_format", `A report downloads as ${formatSchema.options.join(", ")}.`);
  const run = await annotatedDocumentOf(stored);
  if (!run)
    throw new ServiceError(409, "not_finished", "This run has not finished, so there is nothing to download yet.");
  // Streamed, as serverless hosts cap the size of a buffered answer.
  return new Response(new Blob([await contentOf(stored.id, run, format, asker)]).stream(), {
    headers: {
      "content-type": FILES[format].type,
      "content-disposition": `attachment; filename="${fileName(run, format)}"`,
      "x-robots-tag": "noindex",
    },
  });
}
