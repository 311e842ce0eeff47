import type { Journey } from "@/lib/run/document";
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
  arrive: "Checkout reached",
  stop: "Stopped here",
};

function placeName(url: string): string {
  const path = URL.canParse(url) ? new URL(url).pathname : url;
  return path === "/" ? "your home page" : path;
}

function endingOf(journey: Journey): FrameMark {
  if (journey.reached === "checkout") return "reached";
  return journey.stop && journey.stop.kind !== "environment" ? "stopped" : "ended";
}

/** The moves worth a picture. Of a long journey, its start and the moves that led to its end. */
export function journeyFrames(journey: Journey): JourneyFrame[] {
  const last = journey.steps.at(-1);
  const pictured = journey.steps.filter((move) => move.screenshot !== null || move === last);
  const kept = pictured.filter((_, index) => index === 0 || index > pictured.length - MOST_FRAMES);
  return kept.map((move) => ({
    title: MOVE_TITLES[move.kind],
    // Why it stopped is said under the strip, so its frame says where.
    caption: move.summary === journey.stop?.detail ? `At ${placeName(move.url)}` : move.summary,
    move,
    mark: move === last ? endingOf(journey) : "passed",
  }));
}
