import type { Command } from "commander";
import { EXIT } from "../exit-status";
import { type FormatFlags, note, withFormatFlags } from "../output";

const DIFF_FORMATS = ["text", "json", "markdown"] as const;

interface DiffFlags extends FormatFlags<(typeof DIFF_FORMATS)[number]> {
  failOnRegression?: boolean;
  sameStore?: boolean;
}

export function addDiffCommand(program: Command): void {
  withFormatFlags(program.command("diff"), DIFF_FORMATS)
    .description("show what changed between two runs")
    .argument("<before>", "a run.json, or its folder")
    .argument("<after>", "a later one")
    .option("--fail-on-regression", "exit with status 1 when the verdict or a check got worse")
    .option("--same-store", "the two hosts serve one store, as a preview and its production do")
    .action(async (before: string, after: string, flags: DiffFlags) => {
      const { readRunDocument } = await import("@/lib/engine/saved-run");
      const { diffRuns, formatDiff } = await import("@/lib/report");
      const diff = diffRuns(await readRunDocument(before), await readRunDocument(after), flags);
      if (flags.failOnRegression && diff.comparable && diff.warnings.length > 0) {
        const remedy =
          "--fail-on-regression needs two runs of one journey. For a preview of a store, add --same-store.";
        throw new Error(`${diff.warnings.join(" ")} ${remedy}`);
      }
      process.stdout.write(formatDiff(diff, flags.format));
      if (!diff.comparable) process.exitCode = EXIT.badUsage;
      else if (flags.failOnRegression && diff.regressed) {
        note("Something got worse.");
        process.exitCode = EXIT.gateNotMet;
      }
    });
}
