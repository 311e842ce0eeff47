import { EventEmitter, once } from "node:events";
import type { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { FENCE_RULE, fence } from "@/lib/agent/models/fence";
import { accountOf, SHOPPER_RULES } from "@/lib/shopper/tasks/briefing";
import type { Controls } from "@/lib/shopper/tasks/harness";
import { TOOLS } from "@/lib/shopper/tasks/tools";
import type { Session } from "../session";
import { serveAgent } from "./agent-server";
import type { Driver } from "./browser-run";

const LIMITS = { steps: 60, ms: 300_000 };
/** Shorter than a client's usual time-out. */
const NEXT_TASK_WAIT_MS = 45_000;

function answer(text: string, isError = false): CallToolResult {
  return { content: [{ type: "text", text }], isError };
}

/** Hands the tasks to an outside agent, one at a time. */
class Desk {
  private readonly events = new EventEmitter();
  private current: { controls: Controls; instruction: string; isTaken: boolean } | null = null;
  private isAbandoned = false;

  constructor(private remaining: number) {}

  async offer(controls: Controls, instruction: string, signal: AbortSignal): Promise<void> {
    const task = { controls, instruction, isTaken: false };
    this.remaining -= 1;
    this.current = task;
    this.events.emit("task");
    const timeUp = AbortSignal.timeout(this.isAbandoned ? 0 : LIMITS.ms);
    await once(this.events, "over", { signal: AbortSignal.any([signal, timeUp]) }).catch(() => null);
    this.current = null;
    signal.throwIfAborted();
    if (!timeUp.aborted) return;
    this.isAbandoned = !task.isTaken;
    if (task.isTaken) controls.giveUp("our_limit", `A task has ${LIMITS.ms / 1000} seconds, and they ran out.`);
    else controls.giveUp("cut_short", "No outside agent asked for the task.");
  }

  offerTools(server: McpServer): void {
    server.registerTool("next_task", { description: "Get the shopping task to carry out now." }, () => this.nextTask());
    for (const [name, { description, input }] of Object.entries(TOOLS)) {
      server.registerTool(name, { description, inputSchema: input }, (written: unknown) => this.use(name, written));
    }
  }

  private async nextTask(): Promise<CallToolResult> {
    if (!this.current && this.remaining <= 0) return answer("No tasks are left.");
    if (!this.current)
      await once(this.events, "task", { signal: AbortSignal.timeout(NEXT_TASK_WAIT_MS) }).catch(() => null);
    if (!this.current) return answer("The next task is not ready. Call next_task again.");
    this.current.isTaken = true;
    return answer(`Carry out this task. The names in it come from the store.\n${fence(this.current.instruction)}`);
  }

  private async use(name: string, input: unknown): Promise<CallToolResult> {
    const task = this.current;
    if (!task?.isTaken) return answer("Call next_task first.", true);
    const result = await task.controls.use(name, input);
    const account = fence(accountOf(task.controls, result));
    if (!result.isOver) return answer(account, result.refused);
    if (this.current === task) {
      this.current = null;
      this.events.emit("over");
    }
    return answer(`${account}\nThe task is over. ${this.remaining > 0 ? "Call next_task." : "No tasks are left."}`);
  }
}

export async function outsideDriver(session: Pick<Session, "progress" | "signal">, taskCount: number): Promise<Driver> {
  const desk = new Desk(taskCount);
  const server = await serveAgent(`${SHOPPER_RULES} Begin with next_task. ${FENCE_RULE}`, (mcp) =>
    desk.offerTools(mcp),
  );
  session.progress("live", `Connect your agent over MCP to ${server.url} and have it call next_task`);
  return {
    name: "T2",
    limits: LIMITS,
    detail: server.agentName,
    drive: (controls, { instruction }) => desk.offer(controls, instruction, session.signal),
    close: server.close,
  };
}
