import { setFlagsFromString } from "node:v8";
import type { Command } from "commander";
import type { DeepOptions } from "@/lib/local/options";
import { type LocalEngine, runLocally } from "@/lib/local/run-locally";
import { interruptSignal } from "../interrupt";
import { deliver, note, type OutputFlags, withOutputFlags } from "../output";
import { type WayInFlags, wayInFrom, withWayInFlags } from "../way-in-flags";

/** A flag that is named like one of the library's options is handed on as that option. */
type AuditFlags = OutputFlags & WayInFlags & DeepOptions;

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
  return command
    .option("--device <device>", "desktop (the default) or phone")
    .option("--variant <name=value>", 'the variant to buy, such as "Colour=Ink"; may be given several times', joined);
}

function joined(option: string, earlier: string | undefined): string {
  return earlier === undefined ? option : `${earlier}; ${option}`;
}

export function auditCommand(program: Command, engine: LocalEngine): Command {
  const command = program.command(engine).argument("<url>", "the store's address, or one of its product pages");
  return withWayInFlags(withOutputFlags(command)).action((url: string, flags: AuditFlags) =>
    deliver(flags, () =>
      runLocally(engine, url, {
        ...flags,
        wayIn: wayInFrom(flags),
        signal: interruptSignal(),
        onProgress: ({ message }) => note(`· ${message}`),
      }),
    ),
  );
}
