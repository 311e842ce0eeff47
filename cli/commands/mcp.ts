import type { Command } from "commander";
import { type WayInFlags, wayInFrom, withWayInFlags } from "../way-in-flags";

export function addMcpCommand(program: Command): void {
  withWayInFlags(program.command("mcp"))
    .description("offer the audits, their fixes and their differences to a coding agent, over MCP on stdio")
    .action(async (flags: WayInFlags) => {
      const { serveMcp } = await import("../mcp-server");
      await serveMcp(wayInFrom(flags));
    });
}
