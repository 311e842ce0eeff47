import type { RunDocument } from "@/lib/run/document";
import type { Move } from "@/lib/run/walk-evidence";

/** `reached`, `stopped` and `ended` mark the last frame; `ended` is a stop that the store did not cause. */
export type FrameMark = "passed" | "reached" | "stopped" | "ended";

export interface JourneyFrame {
  title: string;
  caption: string;
  move: Move;
  mark: FrameMark;
}

const MOST_FRAMES = 8;

const MOVE_TITLES: Record<Move["kind"], string> = {
  open: "Opening a page",
  follow: "Finding a product",
  "close-overlay": "A pop-up",
  "hide-cookie-dialog": "A cookie dialog",
  "enter-password": "The password page",
  "choose-option": "Choosing options",
  add: "Adding to the cart",
  "read-cart": "Checking the cart",
  "raise-quantity": "A minimum order",
  "accept-terms": "The terms box",
  checkout: "Going to checkout",
  "continue-as-guest": "Going on as a guest",
  arrive: "Arriving",
  stop: "A dead end",
};

const ENDING_TITLES = { reached: "Checkout reached", stopped: "Stopped here", ended: "We ended here" };

function placeName(url: string): string {
  const path = URL.canParse(url) ? new URL(url).pathname : url;
  return path === "/" ? "your home page" : path;
}

/** How the journey of an assessed run ended. Shopify's policy is no stop of the store's making. */
export function journeyEnding(run: RunDocument): keyof typeof ENDING_TITLES {
  if (run.journey?.reached === "checkout") return "reached";
  const byPolicy = run.checks.some(({ result }) => result === "platform_protocol_path");
  return run.store_caused_stop && !byPolicy ? "stopped" : "ended";
}

/** After a failed add the shopper looks for other products. Where that search ran out is not where it was stopped. */
function movesUpToStop({ journey }: RunDocument): Move[] {
  const steps = journey?.steps ?? [];
  const lastAdd = steps.findLastIndex((move) => move.kind === "add");
  const searchedOn =
    lastAdd >= 0 && steps.slice(lastAdd).some((move) => move.kind === "follow" || move.kind === "open");
  return journey?.stop?.stage === "add" && searchedOn ? steps.slice(0, lastAdd + 1) : steps;
}

function repeats(move: Move, next: Move | undefined): boolean {
  return move.summary === next?.summary && move.url === next.url;
}

/** The moves worth a picture. Of a long journey, its start and the moves that led to its end. */
export function journeyFrames(run: RunDocument): JourneyFrame[] {
  const steps = movesUpToStop(run);
  const last = steps.at(-1);
  const ending = journeyEnding(run);
  const pictured = steps.filter(
    (move, index) => move === last || (move.screenshot && !repeats(move, steps[index + 1])),
  );
  const kept = pictured.filter((_, index) => index === 0 || index > pictured.length - MOST_FRAMES);
  // A deep audit's tasks go further than its walk, and may be stopped inside the checkout that the walk opened.
  const title = ending === "reached" && run.verdict.checkout === "blocked" ? "Checkout opened" : ENDING_TITLES[ending];
  return kept.map((move) => ({
    title: move === last ? title : MOVE_TITLES[move.kind],
    // Why it stopped is said under the strip, so its frame says where.
    caption: move.summary === run.journey?.stop?.detail ? `At ${placeName(move.url)}` : move.summary,
    move,
    mark: move === last ? ending : "passed",
  }));
}
