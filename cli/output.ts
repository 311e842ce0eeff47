import { type Command, InvalidArgumentError, Option } from "commander";
import { fillOutFolder, prepareOutFolder } from "@/lib/local/out-folder";
import type { LocalRun } from "@/lib/local/run-locally";
import type { ReportFormat } from "@/lib/report";
import { plainText } from "@/lib/report/plain-text";
import { exitFor, type Gates } from "./exit-status";

const REPORT_FORMATS: ReportFormat[] = ["text", "json", "markdown", "junit"];

export interface FormatFlags<Format> {
  json?: boolean;
  format: Format;
}

export interface OutputFlags extends FormatFlags<ReportFormat>, Gates {
  out?: string;
  pdf?: boolean;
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
    .option("--pdf", "with --out: save report.pdf too")
    .option("--min-score <n>", "exit with status 1 when the score is below n", parseScore);
}

export function withRequireFlag(command: Command): Command {
  const flag = new Option("--require <what>", "exit with status 1 unless the checkout was reached");
  return command.addOption(flag.choices(["checkout"]));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Everything but the result goes to stderr. It may quote a store, so it is made safe for a terminal. */
export function note(text: string): void {
  process.stderr.write(`${plainText(text)}\n`);
}

/** Prints and saves what `produce` gives, and sets the exit status from it. */
export async function deliver(flags: OutputFlags, produce: () => Promise<LocalRun>): Promise<void> {
  await prepareOutFolder(flags);
  const result = await produce();
  const { formatRun } = await import("@/lib/report");
  process.stdout.write(formatRun(result.run, flags.format));
  if (flags.out !== undefined) note(`Report: ${await fillOutFolder(flags.out, result, flags)}`);
  const { status, why } = exitFor(result.run, flags);
  if (why) note(why);
  process.exitCode ??= status;
}

function parseScore(text: string): number {
  if (!/^\d+(\.\d+)?$/.test(text) || Number(text) > 100) throw new InvalidArgumentError("Give a number from 0 to 100.");
  return Number(text);
}
