import { type Command, InvalidArgumentError, Option } from "commander";
import type { DeepOptions } from "@/lib/local/options";
import { auditCommand, withJourneyFlags } from "./audit";

const EFFORTS: DeepOptions["effort"][] = ["quick", "standard", "thorough"];
const DRIVERS: DeepOptions["driver"][] = ["scripted", "T2", "T3", "T4", "WebMCP"];

export function addDeepCommand(program: Command): void {
  withJourneyFlags(auditCommand(program, "deep"))
    .description("audit your own store in depth: a sample of products, agent protocols and live shopping tasks")
    .option("--seed <n>", "picks the sample and the tasks; the same seed picks the same again (default: 1)", parseSeed)
    .addOption(new Option("--effort <effort>", "4, 12 or 24 products").choices(EFFORTS.map(String)).default("standard"))
    .addOption(
      new Option(
        "--driver <driver>",
        "who shops: our rules, your agent over MCP, a model, the store's protocol, or its page's tools",
      )
        .choices(DRIVERS.map(String))
        .default("scripted"),
    )
    .option("--test-order <url>", "order this hidden product once, and only at a total of zero")
    .option("--test-order-code <code>", "a discount code for the test order")
    .addOption(new Option("--acp-token <token>", "the bearer token of your ACP endpoint").env("STORE_ACP_TOKEN"))
    .option("--question <text>", "a shopper's question about the first product found");
}

function parseSeed(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}
