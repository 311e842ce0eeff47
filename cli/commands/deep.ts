import { type Command, InvalidArgumentError, Option } from "commander";
import type { DeepOptions } from "@/lib/local/options";
import { auditCommand } from "./audit";

const EFFORTS: DeepOptions["effort"][] = ["quick", "standard", "thorough"];

export function addDeepCommand(program: Command): void {
  auditCommand(program, "deep")
    .description("audit your own store in depth: a sample of products, agent protocols and live shopping tasks")
    .option("--seed <n>", "picks the sample and the tasks; the same seed picks the same again (default: 1)", parseSeed)
    .addOption(new Option("--effort <effort>", "4, 12 or 24 products").choices(EFFORTS.map(String)).default("standard"))
    .option("--question <text>", "a shopper's question about the first product found");
}

function parseSeed(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number.");
  return Number(text);
}
