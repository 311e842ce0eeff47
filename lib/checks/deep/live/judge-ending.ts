import { judgeAdd } from "@/lib/checks/judge/add";
import { judgeCheckout } from "@/lib/checks/judge/checkout";
import { troubleOnOpening } from "@/lib/checks/judge/find";
import { whyNoCart } from "@/lib/checks/judge/no-cart";
import { wallIn } from "@/lib/checks/judge/obstacles";
import { errorIn } from "@/lib/checks/judge/requests";
import type { Grounds, LiveEnding, LiveEvidence } from "@/lib/run/live-evidence";
import type { Obstacle } from "@/lib/run/walk-evidence";

const UNPROVED = "We stopped here, and what we had seen proves no fault of the store's.";

/** What stood in the way at one step of a task, if anything did. */
export function obstacleOn({ step, attempts, names }: Grounds): Obstacle | null {
  const last = attempts.at(-1);
  switch (step) {
    case "open":
      return troubleOnOpening(attempts);
    case "add":
      return judgeAdd(attempts, names)?.obstacle ?? null;
    case "cart":
      return whyNoCart(attempts);
    case "checkout":
      return judgeCheckout(attempts)?.obstacle ?? null;
    case "forward":
      return (last && wallIn(last)) ?? errorIn(attempts);
  }
}

/** What we could not measure is our limit, and so is a rule of robots.txt that we keep. */
export function endingAt(obstacle: Obstacle, grounds?: Grounds): LiveEnding {
  const isOurs = obstacle.kind === "environment" || obstacle.kind === "robots_closed";
  const { detail, url } = obstacle;
  return { kind: isOurs ? "our_limit" : "obstacle", detail, url, obstacle, ...(grounds && { grounds }) };
}

/** A task that was stopped cannot be taken further, so one that is no longer blamed ends at our limit. */
function judgeEnding(ending: LiveEnding): LiveEnding {
  const { grounds, url } = ending;
  if (!grounds) return ending;
  const obstacle = obstacleOn(grounds);
  return obstacle ? endingAt(obstacle, grounds) : { kind: "our_limit", detail: UNPROVED, url, obstacle: null };
}

/** The tasks with their endings as their attempts bear them out. An ending without grounds stands as recorded. */
export function judgeLive(live: LiveEvidence | null): LiveEvidence | null {
  return live && { ...live, runs: live.runs.map((run) => ({ ...run, ending: judgeEnding(run.ending) })) };
}
