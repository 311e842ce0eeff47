import { setTimeout as delay } from "node:timers/promises";
import type { ConsoleMessage } from "playwright-core";
import { z } from "zod";
import type { ToolCall, ToolPurpose } from "@/lib/run/route-evidence";
import type { GuardedBrowser } from "../browser/guarded-browser";
import type { Refusal } from "../browser/navigation-gate";
import { withinAnswerLimit } from "../browser/page-calls";
import type { ToolPlan } from "./arguments";
import { isTelemetry, mayToolSend } from "./permit";

export const TOOL_LIMIT_MS = 10_000;
/** A tool may answer first and act a moment later. */
const AFTERMATH_MS: Partial<Record<ToolPurpose, number>> = { add: 30, checkout: 2500 };
const POLL_MS = 15;
const LONGEST_OUTPUT = 200_000;
const MAY_ORDER = "A tool's request might have ordered, so we did not send it.";
const THROWN = /^WebMCP tool execution failed: (?:Uncaught )?/;

function withoutQuery(url: string): string {
  return url.replace(/[?#].*/s, "");
}

function stoppedOf({ url, failure, inOurTab, isHeld }: Refusal): ToolCall["stopped"] {
  if (isHeld) return isTelemetry(url) ? [] : [{ url: withoutQuery(url), why: "may_order" }];
  return inOurTab
    ? [{ url: withoutQuery(url), why: failure.kind === "robots_closed" ? "robots_closed" : "elsewhere" }]
    : [];
}

/** Calls a page's tools under the permit, and writes down what each call did. It judges nothing. */
export class ToolDesk {
  private purpose: ToolPurpose | null = null;
  private refusalsNoted: number;

  constructor(private readonly browser: GuardedBrowser) {
    this.refusalsNoted = browser.gate.refusals.length;
    browser.gate.forbid((request) =>
      mayToolSend(this.purpose, { ...request, postData: request.body }) ? null : MAY_ORDER,
    );
  }

  async call({ tool, purpose, input, isSure }: ToolPlan): Promise<ToolCall> {
    const { happenings, loads, access } = this.browser;
    const isWatched = purpose in AFTERMATH_MS;
    const before = isWatched ? await this.sight() : null;
    const [since, loadsBefore] = [Date.now(), loads.all.length];
    this.purpose = purpose;
    const { ending, output } = await this.invoke(tool.name, input);
    await this.awaitAftermath(since, loadsBefore, ending === "answered" ? (AFTERMATH_MS[purpose] ?? 0) : 0);
    this.purpose = null;
    access.signal.throwIfAborted();
    const after = isWatched ? await this.sight() : null;
    const hasAsked = happenings.alerts.some(({ at }) => at >= since) || (ending === "hung" && before !== after);
    const requests = [
      ...happenings.calls.filter(({ at, type, url }) => at >= since && /^(xhr|fetch)$/.test(type) && !isTelemetry(url)),
      ...loads.all.slice(loadsBefore).map(({ finalUrl, status }) => ({ method: "page", url: finalUrl, status })),
    ];
    return {
      kind: "call",
      tool: tool.name,
      purpose,
      at: new Date(since).toISOString(),
      input: z.json().parse(input),
      is_sure: isSure,
      ending: hasAsked ? "asked" : ending,
      output: output.slice(0, LONGEST_OUTPUT),
      requests: requests.slice(0, 20).map(({ method, url, status }) => ({ method, url: withoutQuery(url), status })),
      stopped: this.takeStopped(),
      page_changed: before !== after,
    };
  }

  /** What was stopped since we last asked. */
  takeStopped(): ToolCall["stopped"] {
    const { browser } = this;
    const unseen = browser.gate.refusals.slice(this.refusalsNoted);
    this.refusalsNoted = browser.refusalsSeen = browser.gate.refusals.length;
    return unseen.flatMap(stoppedOf).slice(0, 20);
  }

  private async invoke(name: string, input: ToolPlan["input"]): Promise<Pick<ToolCall, "ending" | "output">> {
    const { page } = this.browser;
    // The browser tells its caller only that the tool failed, and the console why.
    let thrown: string | undefined;
    const listen = (message: ConsoleMessage): void => {
      if (THROWN.test(message.text())) thrown = message.text().replace(THROWN, "");
    };
    page.on("console", listen);
    try {
      const answer = await page.webmcp.callTool(name, input, { timeout: TOOL_LIMIT_MS });
      return { ending: "answered", output: JSON.stringify(answer ?? null) };
    } catch (error) {
      const said = String(error instanceof Error ? error.message : error).replace(/^webMCP\.callTool: /, "");
      if (error instanceof Error && error.name === "TimeoutError") return { ending: "hung", output: "" };
      if (/context was destroyed|No WebMCP tool named/.test(said)) return { ending: "left", output: "" };
      await delay(POLL_MS);
      return { ending: "threw", output: (thrown ?? said).slice(0, 300) };
    } finally {
      page.off("console", listen);
    }
  }

  /** Until the page has gone somewhere or had its time to, and the call's own requests are answered. */
  private async awaitAftermath(since: number, loadsBefore: number, limitMs: number): Promise<void> {
    const { loads, gate, happenings, access } = this.browser;
    const hasMoved = (): boolean =>
      loads.all.length > loadsBefore || gate.refusals.slice(this.refusalsNoted).some(({ inOurTab }) => inOurTab);
    const endsAt = Date.now() + limitMs;
    const isBusy = (): boolean =>
      limitMs > 0 && Date.now() < since + TOOL_LIMIT_MS && happenings.awaitsCall(since, TOOL_LIMIT_MS);
    while (!hasMoved() && (Date.now() < endsAt || isBusy())) await delay(POLL_MS, undefined, { signal: access.signal });
    await loads.untilSettled();
  }

  private sight(): Promise<string> {
    const frame = this.browser.page.mainFrame();
    const text = frame.evaluate<string>(
      "location.href + document.body?.innerText + document.querySelectorAll('iframe').length",
    );
    return withinAnswerLimit(
      frame,
      text.catch(() => ""),
    );
  }
}
