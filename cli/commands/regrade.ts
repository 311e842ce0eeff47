import type { Command } from "commander";
import { deliver, type OutputFlags, withOutputFlags, withRequireFlag } from "../output";

export function addRegradeCommand(program: Command): void {
  withRequireFlag(withOutputFlags(program.command("regrade")))
    .description("score saved evidence again, with no network")
    .argument("<dir>", "a folder that --out wrote")
    .action((folder: string, flags: OutputFlags) =>
      deliver(flags, async () => (await import("@/lib/engine/saved-run")).regrade(folder)),
    );
}
