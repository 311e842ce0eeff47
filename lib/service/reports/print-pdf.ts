import pLimit from "p-limit";
import { printOffline } from "@/lib/engine/print-pdf";
import { takeLimit } from "@/lib/service/limits";
import { processWide } from "@/lib/service/process-wide";
import { settings } from "@/lib/service/settings";
import { HOUR } from "@/lib/service/time";

const PDFS_PER_HOUR = 30;

/** Prints a self-contained page offline. Each one costs a browser, so they take turns and each client has a limit. */
export async function printPdf(html: string, client: string): Promise<Uint8Array<ArrayBuffer>> {
  const refusal = `You can download ${PDFS_PER_HOUR} PDFs an hour; your browser can print the report too.`;
  await takeLimit({ key: `pdf:${client}`, limit: PDFS_PER_HOUR, windowMs: HOUR, refusal });
  return processWide("pdf-turns", () => pLimit(1))(printOffline, html, settings().CHROMIUM_PATH);
}
