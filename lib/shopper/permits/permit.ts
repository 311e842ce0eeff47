import type { Action } from "../action";
import { denied, permitToPress, permitToSet } from "./controls";
import { ordersByAddress } from "./ordering";
import type { Permit, Situation } from "./situation";

/** Null for an action that sends the page no input, and so leaves the last permit in force. */
export function permitFor(situation: Situation, action: Action): Permit | null {
  switch (action.kind) {
    case "press":
      return permitToPress(situation, action.control);
    case "set":
      return permitToSet(situation, action.control);
    case "key": {
      // Tab only ends the typing, and so stays under its permit.
      if (action.key === "Tab") return null;
      const isPastCart = situation.departures.length > 0 || situation.phase === "details";
      // Enter presses a form's first button, whatever that is.
      if (isPastCart && action.key === "Enter") return denied("It may send a form that places an order.");
      return { level: isPastCart ? "sealed" : "read-only", reason: "A key may do anything." };
    }
    case "open":
      return ordersByAddress({ url: action.url, method: "GET", body: "" }) === "no"
        ? { level: "read-only", reason: "It only opens a page." }
        : denied("Its address says that it places an order.");
    default:
      return null;
  }
}
