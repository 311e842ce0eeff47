import { detectChallenge } from "@/lib/extract/challenge";
import type { ReadBlob } from "@/lib/run/blobs";
import type { Exchange, Failure } from "@/lib/run/exchange";
import type { Obstacle } from "@/lib/run/walk-evidence";
import { capitalised, placeOf, quote, sentences } from "../wording";
import { closedByRobots, type Stop, skippedForRobots, unmeasured } from "./outcome";
import type { RobotsFacts } from "./robots-facts";
import { BODY_MISSING, type SavedAnswer, savedAnswer } from "./saved-answer";

/** One request, with whose doing it is when it brought nothing. */
export type Fetched = { exchange: Exchange } & ({ state: "done"; answer: SavedAnswer } | Stop);

export function readFetched(exchange: Exchange, robots: RobotsFacts, readBlob: ReadBlob): Fetched {
  const closed = [exchange.url, exchange.final_url].find((url) => !robots.isAllowed(url));
  if (closed) return { exchange, ...closedByRobots(closed, robots) };
  if (exchange.failure) return { exchange, ...stopForFailure(exchange, exchange.failure, robots) };
  const answer = savedAnswer(exchange, readBlob);
  if (!answer) return { exchange, ...unmeasured(exchange.final_url, BODY_MISSING) };
  return { exchange, ...(stopForAnswer(exchange, answer) ?? { state: "done", answer }) };
}

/** A challenge, 401 or 403. */
export function isWall({ kind, status }: Obstacle): boolean {
  return kind === "challenge" || status === 401 || status === 403;
}

function stopForFailure({ final_url: url, attempts }: Exchange, failure: Failure, robots: RobotsFacts): Stop {
  if (failure.kind === "robots_closed") return skippedForRobots(url, robots);
  if (attempts >= 2 && (failure.kind === "timeout" || failure.kind === "reset")) {
    const detail = sentences(`${subject(url)} did not load on either of two tries`, failure.message);
    return { state: "failed", obstacle: { kind: "never_loaded", url, detail } };
  }
  return unmeasured(url, sentences(`We could not read ${placeOf(url)}`, failure.message));
}

function stopForAnswer({ final_url: url, attempts }: Exchange, answer: SavedAnswer): Stop | null {
  const { status } = answer;
  const answered = `${subject(url)} answered ${status}`;
  const failed = (kind: Obstacle["kind"], detail: string, more: Partial<Obstacle> = {}): Stop => ({
    state: "failed",
    obstacle: { kind, url, detail, status, ...more },
  });
  const challenge = detectChallenge(answer);
  if (challenge) {
    const { vendor, marker } = challenge;
    return failed("challenge", `${answered} with a bot challenge from ${capitalised(vendor)} (${quote(marker)}).`, {
      vendor,
    });
  }
  if (status < 300) return null;
  if (status === 429) return unmeasured(url, `${answered}, asking us to slow down, so we could not read it.`);
  if (status === 401) return failed("password_page", `${answered}: it asks for a password.`);
  if (status === 403) return failed("access_denied", `${answered}: access was refused.`);
  if (status < 400) return failed("error_response", `${answered}, a redirect.`);
  if (status < 500) return failed("error_response", `${answered}${status === 404 ? " (not found)" : ""}.`);
  if (attempts >= 2) return failed("error_response", `${answered}, a server error, on both of two tries.`);
  return unmeasured(url, `${answered} once and was not tried again, so it may have been a passing fault.`);
}

function subject(url: string): string {
  return capitalised(placeOf(url));
}
