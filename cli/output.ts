import { type Command, InvalidArgumentError, Option } from "commander";
import { fillOutFolder, prepareOutFolder } from "@/lib/local/out-folder";
import type { LocalRun } from "@/lib/local/run-locally";
import type { ReportFormat } from "@/lib/report";
import { plainText } from "@/lib/report/plain-text";
import type { RunDocument } from "@/lib/run/document";
import { EXIT } from "./exit-status";

const REPORT_FORMATS: ReportFormat[] = ["text", "json", "markdown", "junit"];

export interface FormatFlags<Format> {
  json?: boolean;
  format: Format;
}

export interface OutputFlags extends FormatFlags<ReportFormat> {
  out?: string;
  minScore?: number;
}

export function withFormatFlags(command: Command, formats: readonly string[]): Command {
  return command
    .addOption(new Option("--json", "print JSON, and nothing else, on stdout").implies({ format: "json" }))
    .addOption(new Option("--format <format>", "what to print").choices(formats).default("text"))
    .hook("preAction", () => {
      const { json, format } = command.opts<FormatFlags<string>>();
      if (json && format !== "json") command.error(`error: --json cannot be used with --format ${format}`);
    });
}

export function withOutputFlags(command: Command): Command {
  return withFormatFlags(command, REPORT_FORMATS)
    .option("--out <dir>", "save run.json, the evidence and report.html")
    .option("--min-score <n>", "exit with status 1 when the score is below n", parseScore);
}

/** Everything but the result goes to stderr. It may quote a store, so it is made safe for a terminal. */
export function note(text: string): void {
  process.stderr.write(`${plainText(text)}\n`);
}

/** Prints and saves what `produce` gives, and sets the exit status from it. */
export async function deliver(flags: OutputFlags, produce: () => Promise<LocalRun>): Promise<void> {
  if (flags.out !== undefined) await prepareOutFolder(flags.out);
  const result = await produce();
  const { formatRun } = await import("@/lib/report");
  process.stdout.write(formatRun(result.run, flags.format));
  if (flags.out !== undefined) note(`Report: ${await fillOutFolder(flags.out, result)}`);
  process.exitCode ??= exitStatus(result.run, flags.minScore);
}

function exitStatus({ status, overall_score, status_detail }: RunDocument, minScore = 0): number {
  if (status !== "complete") {
    note(`The run is ${status}. ${status_detail ?? ""}`);
    return EXIT.notComplete;
  }
  if ((overall_score ?? 0) >= minScore) return EXIT.complete;
  note(`The score, ${overall_score}, is below the minimum of ${minScore}.`);
  return EXIT.belowMinScore;
}

function parseScore(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text) || Number(text) > 100) throw new InvalidArgumentError("Give a number from 0 to 100.");
  return Number(text);
}
