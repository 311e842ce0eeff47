import { access, constants, mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { errorCode } from "@/lib/net/failure";
import type { LocalRun } from "./run-locally";

/** Asked before a run, so that a mistyped path does not cost its result. */
export async function prepareOutFolder(folder: string): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  } catch (error) {
    throw new Error(`"${folder}" cannot be used as a folder to write to (${errorCode(error)}).`);
  }
}

/** Returns the path of the report. */
export async function fillOutFolder(folder: string, { run, evidence, blobs }: LocalRun): Promise<string> {
  const { saveRun } = await import("@/lib/engine/saved-run");
  await saveRun(folder, { run, evidence }, blobs);
  const { renderReportHtml } = await import("@/components/report/render-html");
  const report = join(folder, "report.html");
  await writeFile(report, await renderReportHtml(run, blobs, { appUrl: evidence.app_url }));
  return report;
}
