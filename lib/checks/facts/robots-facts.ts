import { readRobotsAnswer } from "@/lib/extract/robots-answer";
import { ourTokens, parseRobots, type Robots, type RobotsDecision, type Tokens } from "@/lib/robots";
import type { ReadBlob } from "@/lib/run/blobs";
import type { BaseEvidence } from "@/lib/run/evidence";
import type { Exchange, Failure } from "@/lib/run/exchange";
import { quote } from "../wording";
import { BODY_MISSING, savedAnswer } from "./saved-answer";

export interface RobotsFile {
  url: string;
  at: string;
  /** `unreachable`: the host answered, but gave no usable file. `unread`: we did not get that far. */
  state: "rules" | "none" | "unreachable" | "unread";
  why: string;
  text: string;
  /** Empty unless the state is `rules`. */
  robots: Robots;
}

export interface RobotsFacts {
  /** The file of the home page's origin. */
  home: RobotsFile;
  ours: readonly string[];
  fileFor(url: string): RobotsFile;
  decide(tokens: Tokens, url: string): RobotsDecision;
  /** For our own token. An origin whose rules we do not have closes nothing. */
  isAllowed(url: string): boolean;
}

const NO_RULES = parseRobots("");
const HOST_ANSWERED: readonly Failure["kind"][] = ["timeout", "reset", "bad_response"];

/** Always from the saved bytes, never from what the engine decided at the time. */
export function readRobotsFacts(evidence: BaseEvidence, readBlob: ReadBlob): RobotsFacts {
  const files = new Map(evidence.robots.map((exchange) => [robotsUrl(exchange.url), readFile(exchange, readBlob)]));
  const fileFor = (url: string): RobotsFile =>
    files.get(robotsUrl(url)) ?? ruleless({ url: robotsUrl(url), at: evidence.started_at }, "unread", "");
  const ours = ourTokens(new Date(evidence.started_at));
  const decide = (tokens: Tokens, url: string): RobotsDecision => fileFor(url).robots.decide(tokens, url);
  return {
    home: fileFor(files.has(robotsUrl(evidence.home_url)) ? evidence.home_url : evidence.url),
    ours,
    fileFor,
    decide,
    isAllowed: (url) => decide(ours, url).allowed,
  };
}

export function wasRead(file: RobotsFile): boolean {
  return file.state === "rules" || file.state === "none";
}

/** Why a decision fell as it did, such as `line 4, "Disallow: /cart"`. */
export function decidedBy({ rule, group }: RobotsDecision): string {
  if (rule) return `line ${rule.line}, ${quote(rule.text)}`;
  if (group === null) return "no group applies";
  return group === "*" ? "the general rules have no line against it" : "its own rules have no line against it";
}

function robotsUrl(url: string): string {
  return URL.parse("/robots.txt", url)?.href ?? url;
}

function readFile(exchange: Exchange, readBlob: ReadBlob): RobotsFile {
  const { failure } = exchange;
  // RFC 9309, 2.3.1.2: after too many redirects, the file counts as not there.
  if (failure?.kind === "redirect_loop") return ruleless(exchange, "none", "");
  if (failure)
    return ruleless(exchange, HOST_ANSWERED.includes(failure.kind) ? "unreachable" : "unread", failure.message);
  const answer = savedAnswer(exchange, readBlob);
  if (!answer) return ruleless(exchange, "unread", BODY_MISSING);
  const read = readRobotsAnswer(answer);
  if (read.kind !== "rules") return ruleless(exchange, read.kind, read.kind === "unreachable" ? read.why : "");
  return { url: exchange.url, at: exchange.at, state: "rules", why: "", text: read.text, robots: read.robots };
}

function ruleless({ url, at }: Pick<Exchange, "url" | "at">, state: RobotsFile["state"], why: string): RobotsFile {
  return { url, at, state, why, text: "", robots: NO_RULES };
}
