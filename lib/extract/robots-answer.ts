import { parseRobots, type Robots, robotsText } from "@/lib/robots";
import { type Answer, looksLikeHtml } from "./answer";
import { detectChallenge } from "./challenge";

export type RobotsAnswer =
  { kind: "rules"; robots: Robots; text: string } | { kind: "none" } | { kind: "unreachable"; why: string };

/** What the answer to a request for robots.txt means (RFC 9309, 2.3.1). */
export function readRobotsAnswer(answer: Answer): RobotsAnswer {
  const status = answer.status ?? 200;
  const challenge = detectChallenge(answer);
  if (challenge)
    return { kind: "unreachable", why: `it answered with a ${challenge.vendor} challenge (${challenge.marker})` };
  if (status >= 500 || status === 429) return { kind: "unreachable", why: `it answered ${status}` };
  if (status >= 300) return { kind: "none" };
  const text = robotsText(answer.body ?? "");
  const robots = parseRobots(text);
  // Rules still count when a server wraps them in a page, as crawlers read them line by line.
  if (looksLikeHtml(text) && robots.groups.length === 0) return { kind: "none" };
  return { kind: "rules", robots, text };
}
