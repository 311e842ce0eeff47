import type { Journey } from "@/lib/run/document";
import type { Move } from "@/lib/run/walk-evidence";

/** `reached`, `stopped` and `ended` mark the last frame; `ended` is a stop that the store did not cause. */
export type FrameMark = "passed" | "reached" | "stopped" | "ended";

export interface JourneyFrame {
  title: string;
  move: Move;
  mark: FrameMark;
}

const MOST_FRAMES = 8;

const MOVE_TITLES: Record<Move["kind"], string> = {
  open: "Opened the store",
  follow: "Followed a link",
  "close-overlay": "Closed a pop-up",
  "hide-cookie-dialog": "Hid a cookie dialog",
  "enter-password": "Entered the password",
  "choose-option": "Chose an option",
  add: "Pressed add",
  "read-cart": "Checked the cart",
  "raise-quantity": "Raised the quantity",
  "accept-terms": "Ticked the terms",
  checkout: "Pressed checkout",
  "continue-as-guest": "Went on as a guest",
  arrive: "Reached the checkout",
  stop: "Stopped here",
};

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
    move,
    mark: move === last ? endingOf(journey) : "passed",
  }));
}
