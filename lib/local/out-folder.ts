import { access, constants, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { classifyHost } from "@/lib/consent/hosts";
import { errorCode } from "@/lib/net/failure";
import type { StoreResult } from "@/lib/report/store-table";
import type { WalkOptions } from "./options";
import type { LocalRun } from "./run-locally";

type Saving = Pick<WalkOptions, "out" | "pdf" | "chromiumPath">;

/** Asked before a run, so that a mistyped path does not cost its result. */
export async function prepareOutFolder({ out, pdf }: Saving): Promise<void> {
  if (out === undefined && pdf) throw new Error("A PDF needs a folder to be saved in: give --out too.");
  if (out === undefined) return;
  try {
    await mkdir(out, { recursive: true });
    await access(out, constants.W_OK);
  } catch (error) {
    throw new Error(`"${out}" cannot be used as a folder to write to (${errorCode(error)}).`);
  }
}

/** A report is passed on, and its next reader has no service on their own computer. */
function unlessLocal(appUrl: string): string | undefined {
  return classifyHost(new URL(appUrl).hostname) === "loopback" ? undefined : appUrl;
}

/** Returns the path of the report. */
export async function fillOutFolder(
  folder: string,
  { run, evidence, blobs }: LocalRun,
  { pdf, chromiumPath = process.env.CHROMIUM_PATH || undefined }: Saving,
): Promise<string> {
  const { saveRun } = await import("@/lib/engine/saved-run");
  await saveRun(folder, { run, evidence }, blobs);
  const { renderReportHtml } = await import("@/components/report/render-html");
  const html = await renderReportHtml(run, blobs, { appUrl: unlessLocal(evidence.app_url) });
  const report = join(folder, "report.html");
  await writeFile(report, html);
  if (pdf) {
    const { printOffline } = await import("@/lib/engine/print-pdf");
    await writeFile(join(folder, "report.pdf"), await printOffline(html, chromiumPath));
  }
  return report;
}

/** Returns the path of the page. */
export async function writeIndexPage(folder: string, results: readonly StoreResult[]): Promise<string> {
  const { renderStoreListHtml } = await import("@/components/report/render-html");
  const index = join(folder, "index.html");
  await writeFile(index, await renderStoreListHtml(results));
  return index;
}
