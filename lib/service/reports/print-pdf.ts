import pLimit from "p-limit";
import { printOffline } from "@/lib/engine/print-pdf";
import { ServiceError } from "@/lib/service/errors";
import { takeLimit } from "@/lib/service/limits";
import { log } from "@/lib/service/log";
import { processWide } from "@/lib/service/process-wide";
import { settings } from "@/lib/service/settings";
import { HOUR } from "@/lib/service/time";

const PDFS_PER_HOUR = 30;

/** Prints a self-contained page offline. Each one costs a browser, so they take turns and each client has a limit. */
export async function printPdf(html: string, client: string): Promise<Uint8Array<ArrayBuffer>> {
  const refusal = `You can download ${PDFS_PER_HOUR} PDFs an hour; your browser can print the report too.`;
  await takeLimit({ key: `pdf:${client}`, limit: PDFS_PER_HOUR, windowMs: HOUR, refusal });
  const inTurn = processWide("pdf-turns", () => pLimit(1));
  return inTurn(printOffline, html, settings().CHROMIUM_PATH).catch((err) => {
    log.error({ err }, "A PDF could not be printed");
    const message = "The browser that prints our PDFs failed. Try again shortly, or print the report from your own.";
    throw new ServiceError(503, "pdf_unavailable", message, { retryAfterSeconds: 60 });
  });
}
