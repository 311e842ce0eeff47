import { setTimeout as sleep } from "node:timers/promises";
import { type RobotsAnswer, readRobotsAnswer } from "@/lib/extract/robots-answer";
import { ourTokens } from "@/lib/robots";
import type { Exchange, Failure } from "@/lib/run/exchange";
import type { Fetched } from "./exchanger";
import type { Limits } from "./limits";

export interface OriginRobots {
  exchange: Exchange;
  answer: RobotsAnswer;
}

/** Reads each origin's robots.txt once, and says what it lets us do. */
export class RobotsKeeper {
  readonly #asked = new Map<string, Promise<OriginRobots>>();
  readonly #exchanges: Exchange[] = [];
  readonly #nextTurn = new Map<string, number>();
  readonly #tokens = ourTokens(new Date());

  constructor(
    private readonly fetchFile: (url: string) => Promise<Fetched>,
    private readonly limits: Limits,
    private readonly signal?: AbortSignal,
  ) {}

  exchanges(): Exchange[] {
    return [...this.#exchanges];
  }

  robotsFor(address: string): Promise<OriginRobots> {
    const url = new URL("/robots.txt", address).href;
    const robots = this.#asked.get(url) ?? this.#read(url);
    this.#asked.set(url, robots);
    return robots;
  }

  /** Null when the address may be requested. */
  async objectionTo(url: URL): Promise<Failure | null> {
    const { exchange, answer } = await this.robotsFor(url.origin);
    if (exchange.failure && isAboutTheHost(exchange)) return exchange.failure;
    if (answer.kind === "unreachable") {
      return {
        kind: "robots_unreachable",
        message: `${exchange.url} could not be read: ${answer.why.replace(/\.$/, "")}.`,
      };
    }
    const decision = answer.kind === "rules" ? answer.robots.decide(this.#tokens, url) : null;
    if (!decision || decision.allowed) return null;
    return {
      kind: "robots_closed",
      message: `robots.txt closes ${url.pathname}${url.search} to us ("${decision.rule?.text}").`,
    };
  }

  /** Waits out the origin's Crawl-delay. */
  async awaitTurn(url: URL): Promise<void> {
    const { answer } = await this.robotsFor(url.origin);
    const seconds = answer.kind === "rules" ? answer.robots.crawlDelay(this.#tokens) : null;
    if (!seconds) return;
    const now = performance.now();
    const turn = Math.max(now, this.#nextTurn.get(url.origin) ?? 0);
    this.#nextTurn.set(url.origin, turn + Math.min(seconds * 1000, this.limits.crawlDelayMs));
    await sleep(turn - now, null, { signal: this.signal });
  }

  async #read(url: string): Promise<OriginRobots> {
    const { exchange, body } = await this.fetchFile(url);
    const answer = answerOf(exchange, body);
    this.#exchanges.push(exchange);
    // A redirect to another origin's own file has read that origin's rules too.
    const landed = exchange.final_url;
    if (exchange.response && landed === new URL("/robots.txt", landed).href && !this.#asked.has(landed)) {
      const own = { ...exchange, url: landed };
      this.#asked.set(landed, Promise.resolve({ exchange: own, answer }));
      this.#exchanges.push(own);
    }
    return { exchange, answer };
  }
}

function answerOf({ response, failure }: Exchange, body: Uint8Array | null): RobotsAnswer {
  if (response) return readRobotsAnswer({ ...response, body });
  // RFC 9309 lets a file that is more than five redirects away count as missing.
  return failure?.kind === "redirect_loop" ? { kind: "none" } : { kind: "unreachable", why: failure?.message ?? "" };
}

/** Such a failure would meet any request to the origin, and says nothing of its robots.txt. */
function isAboutTheHost({ url, final_url, failure }: Exchange): boolean {
  return url === final_url && ["dns", "refused", "tls", "private_address", "request_cap"].includes(failure?.kind ?? "");
}
