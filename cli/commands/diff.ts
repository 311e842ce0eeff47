import type { Command } from "commander";
import { EXIT } from "../exit-status";
import { type FormatFlags, withFormatFlags } from "../output";

const DIFF_FORMATS = ["text", "json", "markdown"] as const;

export function addDiffCommand(program: Command): void {
  withFormatFlags(program.command("diff"), DIFF_FORMATS)
    .description("show what changed between two runs")
    .argument("<before>", "a run.json, or its folder")
    .argument("<after>", "a later one")
    .action(async (before: string, after: string, flags: FormatFlags<(typeof DIFF_FORMATS)[number]>) => {
      const { readRunDocument } = await import("@/lib/engine/saved-run");
      const { diffRuns, formatDiff } = await import("@/lib/report");
      const diff = diffRuns(await readRunDocument(before), await readRunDocument(after));
      process.stdout.write(formatDiff(diff, flags.format));
      if (!diff.comparable) process.exitCode = EXIT.badUsage;
    });
}
