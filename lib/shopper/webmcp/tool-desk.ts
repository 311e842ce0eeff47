import { setTimeout as delay } from "node:timers/promises";
import type { ConsoleMessage } from "playwright-core";
import { z } from "zod";
import { retryAfterMs } from "@/lib/extract/retry-after";
import { withoutQuery } from "@/lib/extract/url";
import { LIMITS } from "@/lib/net/limits";
import type { ToolCall, ToolPurpose } from "@/lib/run/route-evidence";
import { pause } from "../act/patience";
import type { GuardedBrowser } from "../browser/guarded-browser";
import type { Refusal, RequestRule } from "../browser/navigation-gate";
import { pursue } from "../loop";
import { topicOf } from "../permits/topics";
import { look, only } from "../propose/press";
import type { Shopper } from "../shopper";
import type { ToolPlan } from "./arguments";
import { objectionToTool } from "./permit";

const TOOL_LIMIT_MS = 10_000;
/** A tool may answer first and act a moment later. */
const AFTERMATH_MS: Partial<Record<ToolPurpose, number>> = { add: 30, checkout: 2500 };
const POLL_MS = 15;
const LONGEST_OUTPUT = 200_000;
const LONGEST_WAIT_MS = 20_000;
const THROWN = /^WebMCP tool execution failed: (?:Uncaught )?/;

/** A page counts its visitors whatever a tool does, so stopping that explains nothing. */
function isAside({ url, method }: Pick<Refusal, "url" | "method">): boolean {
  return topicOf({ url, method, body: "" }) === "aside";
}

function stoppedOf({ url, method, failure, inOurTab, isHeld }: Refusal): ToolCall["stopped"] {
  if (isHeld) return isAside({ url, method }) ? [] : [{ url: withoutQuery(url), why: "may_order" }];
  return inOurTab
    ? [{ url: withoutQuery(url), why: failure.kind === "robots_closed" ? "robots_closed" : "elsewhere" }]
    : [];
}

/** Calls a page's tools under the permit, and writes down what each call did. It judges nothing. */
export class ToolDesk {
  /** The store asked for a longer wait than we have. */
  isTurnedAway = false;
  private readonly browser: GuardedBrowser;
  private refusalsNoted: number;

  constructor(private readonly shopper: Shopper) {
    this.browser = shopper.browser;
    this.refusalsNoted = this.browser.refusalsSeen = this.browser.gate.refusals.length;
  }

  /** It lasts until the shopper's next action, so it also holds what a tool sends after it has answered. */
  permit(purpose: ToolPurpose): Promise<void> {
    const { keeper, view } = this.shopper;
    const isBeforeCart = purpose !== "checkout";
    const narrowing: RequestRule = (request) => objectionToTool(purpose, request);
    return keeper.enforce(view, "read-only", { isBeforeCart, isBrowsing: false, hasAdded: !isBeforeCart, narrowing });
  }

  async call({ tool, purpose, input, isSure }: ToolPlan): Promise<ToolCall> {
    const { happenings, loads, access } = this.browser;
    const before = this.shopper.view;
    await this.permit(purpose);
    const [since, loadsBefore] = [Date.now(), loads.all.length];
    const { ending, output } = await this.invoke(tool.name, input);
    await this.awaitAftermath(since, loadsBefore, ending === "answered" ? (AFTERMATH_MS[purpose] ?? 0) : 0);
    access.signal.throwIfAborted();
    const stopped = this.takeStopped();
    if (purpose in AFTERMATH_MS) await this.lookAgain();
    const after = this.shopper.view;
    const page_changed = after.url !== before.url || after.text !== before.text;
    const hasAsked = happenings.alerts.some(({ at }) => at >= since) || (ending === "hung" && page_changed);
    const requests = [
      ...happenings.calls.filter((call) => call.at >= since && /^(xhr|fetch)$/.test(call.type) && !isAside(call)),
      ...loads.all.slice(loadsBefore).map(({ finalUrl, status }) => ({ method: "page", url: finalUrl, status })),
    ];
    await this.heedRetryAfter(since);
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
      stopped,
      page_changed,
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
      this.browser.page.url() !== this.shopper.view.url ||
      loads.all.length > loadsBefore ||
      gate.refusals.slice(this.refusalsNoted).some(({ inOurTab }) => inOurTab);
    const endsAt = Date.now() + limitMs;
    const isBusy = (): boolean =>
      limitMs > 0 && Date.now() < since + TOOL_LIMIT_MS && happenings.awaitsCall(since, TOOL_LIMIT_MS);
    while (!hasMoved() && (Date.now() < endsAt || isBusy())) await delay(POLL_MS, undefined, { signal: access.signal });
    await loads.untilSettled();
  }

  private async heedRetryAfter(since: number): Promise<void> {
    const { happenings, access } = this.browser;
    const busy = happenings.calls.find(
      ({ at, status, url }) => at >= since && status === 429 && access.grant.inScope(url),
    );
    const ms = busy && (retryAfterMs(busy.headers, busy.at) ?? LIMITS.secondTryPauseMs);
    if (ms && ms > LONGEST_WAIT_MS) this.isTurnedAway = true;
    else if (ms) await pause(this.browser, ms);
  }

  /** Through the loop, which also notices a page that confirms an order. */
  private async lookAgain(): Promise<void> {
    await pursue(this.shopper, "add", only(look([{ patience: "reaction", until: () => true }])));
  }
}
