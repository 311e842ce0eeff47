import { setFlagsFromString } from "node:v8";
import { type Command, InvalidArgumentError, Option } from "commander";
import type { DeepOptions } from "@/lib/local/options";
import { type LocalEngine, runLocally } from "@/lib/local/run-locally";
import { interruptSignal } from "../interrupt";
import { deliver, note, type OutputFlags, withOutputFlags, withRequireFlag } from "../output";
import { type WayInFlags, wayInFrom, withWayInFlags } from "../way-in-flags";

/** A flag that is named like one of the library's options is handed on as that option. */
type AuditFlags = OutputFlags & WayInFlags & DeepOptions & { stores?: string; jobs?: number };

export function addAuditCommands(program: Command): void {
  auditCommand(program, "scan")
    .description("check a store over plain HTTP, with no browser")
    // Left alone, V8 lets the trees of large pages pile up to twice the memory before it collects them.
    .hook("preAction", () => setFlagsFromString("--optimize-for-size"));
  withJourneyFlags(auditCommand(program, "walk"))
    .description("shop your own store in a real browser, as far as the checkout")
    .option("--question <text>", "a shopper's question about the product");
}

export function withJourneyFlags(command: Command): Command {
  return withRequireFlag(command)
    .option("--device <device>", "desktop (the default) or phone")
    .option("--variant <name=value>", 'the variant to buy, such as "Colour=Ink"; may be given several times', joined)
    .option("--try-routes", "also shop through the store's UCP endpoint and WebMCP tools (a deep audit always does)")
    .option("--agent-profile <url>", "our public UCP profile, for a store that is not on loopback");
}

function joined(option: string, earlier: string | undefined): string {
  if (!option.includes("=")) throw new InvalidArgumentError('Write it like "Colour=Ink".');
  return earlier === undefined ? option : `${earlier}; ${option}`;
}

function parseJobs(text: string): number {
  if (!/^[1-9]\d?$/.test(text)) throw new InvalidArgumentError("Give a whole number from 1 to 99.");
  return Number(text);
}

export function auditCommand(program: Command, engine: LocalEngine): Command {
  const command = program
    .command(engine)
    .argument("[url]", "the store's address, or one of its product pages")
    .addOption(
      new Option("--stores <file>", "many stores: one address a line, or a CSV with url, variant and device").conflicts(
        "testOrder",
      ),
    )
    .option("--jobs <n>", "with --stores: how many to run at once", parseJobs);
  return withWayInFlags(withOutputFlags(command)).action(async (url: string | undefined, flags: AuditFlags) => {
    const options = { ...flags, wayIn: wayInFrom(flags), signal: interruptSignal() };
    if (flags.stores !== undefined) {
      if (url !== undefined) command.error("error: give an address or --stores, not both");
      return (await import("../many-stores")).deliverMany(engine, flags.stores, options);
    }
    if (url === undefined) return command.error("error: missing required argument 'url'");
    const withNotes: DeepOptions = { ...options, onProgress: ({ message }) => note(`· ${message}`) };
    // A lone scan holds nobody up, and threads would only add their memory.
    await deliver(flags, () => runLocally(engine, url, withNotes, { inThreads: engine !== "scan" }));
  });
}
