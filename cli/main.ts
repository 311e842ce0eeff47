#!/usr/bin/env node
import { Command, CommanderError } from "commander";
import { errorCode } from "@/lib/net/failure";
import { version } from "@/package.json";
import { addAuditCommands } from "./commands/audit";
import { addDeepCommand } from "./commands/deep";
import { addDiffCommand } from "./commands/diff";
import { addMcpCommand } from "./commands/mcp";
import { addRegradeCommand } from "./commands/regrade";
import { EXIT } from "./exit-status";
import { messageOf, note } from "./output";

const HELP = `
A walk or a deep audit needs the owner's consent. A store on this computer has it; list any other:
  OWN_STORES=shop.example store-shopper walk shop.example --out report

Exits with 0 for a complete run, 1 for a gate that was not met (--require, --min-score, --fail-on-regression),
2 for a wrong argument or a refused address, and 3 for a run that could not be graded.`;

// Commands import what they need when they run, so that a scan's first request waits for as little code as it can.
const program = new Command("store-shopper")
  .description("Can an AI shopping agent find, read and buy your product?")
  .version(version)
  .addHelpText("after", HELP)
  .showHelpAfterError("Add --help to see how it is used.")
  .exitOverride();
for (const add of [addAuditCommands, addDeepCommand, addRegradeCommand, addDiffCommand, addMcpCommand]) add(program);

// A reader such as `head` may leave early. The run goes on, so that it still closes its browser and saves its files.
for (const stream of [process.stdout, process.stderr]) {
  stream.on("error", (error) => {
    if (errorCode(error) !== "EPIPE") throw error;
  });
}

// Node's own status for a crash is 1, which here would mean a gate that was not met.
process.on("uncaughtException", (error) => {
  note(`error: something failed on our side: ${error.message}`);
  process.exit(EXIT.notComplete);
});

program.parseAsync().catch((error: unknown) => {
  const isCommanders = error instanceof CommanderError;
  if (!isCommanders) note(`error: ${messageOf(error)}`);
  process.exitCode = isCommanders && error.exitCode === 0 ? EXIT.complete : EXIT.badUsage;
});
