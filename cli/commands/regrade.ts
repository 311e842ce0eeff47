import type { Command } from "commander";
import { regrade } from "@/lib/engine/saved-run";
import { deliver, type OutputFlags, withOutputFlags } from "../output";

export function addRegradeCommand(program: Command): void {
  withOutputFlags(program.command("regrade"))
    .description("score saved evidence again, with no network")
    .argument("<dir>", "a folder that --out wrote")
    .action((folder: string, flags: OutputFlags) => deliver(flags, () => regrade(folder)));
}
