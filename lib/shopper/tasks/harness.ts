import pLimit from "p-limit";
import type { LiveEnding, LiveRunEvidence } from "@/lib/run/live-evidence";
import type { LiveStep } from "@/lib/run/live-run";
import type { GuardedBrowser } from "../browser/guarded-browser";
import { findStopPoint } from "../read/checkout-steps";
import { excerpt } from "../view/controls";
import { showCart } from "./cart-actions";
import { fillFields } from "./checkout-actions";
import { nextCheckoutMove } from "./checkout-move";
import { endingOf, unsellableEnding } from "./endings";
import { keepLastScene } from "./last-scene";
import { type Sight, sightOf } from "./sight";
import { type HarnessTool, type Notes, TOOLS, type ToolName } from "./tools";
import { Refused, type StoreKnowledge, Trip } from "./trip";

export interface TaskLimits {
  steps: number;
  ms: number;
}

export interface ToolResult extends LiveStep {
  isOver: boolean;
}

/** All that a driver holds. */
export interface Controls {
  use(tool: string, input?: unknown): Promise<ToolResult>;
  sight(): Sight;
  /** Ends the run for a reason that is not the store's. */
  giveUp(kind: "our_limit" | "cut_short", detail: string): void;
}

export type HarnessRecord = Pick<
  LiveRunEvidence,
  "steps" | "adds" | "cart" | "checkout" | "ending" | "screenshot" | "asked" | "claim"
>;

const MISPLACED = {
  store: "In the checkout, a task can only fill in its details and go forward.",
  checkout: "Fields are filled and controls pressed only in the checkout.",
};

/** The only way in which a driver touches a store. It does one thing at a time, and keeps the record itself. */
export class Harness {
  private readonly trip: Trip;
  private readonly steps: LiveStep[] = [];
  private readonly notes: Notes = { asked: [], claim: null };
  private readonly inTurn = pLimit(1);
  private ending: LiveEnding | null = null;

  readonly controls: Controls = {
    use: (tool, input) => this.inTurn(() => this.takeStep(tool, input)),
    sight: () => sightOf(this.trip),
    giveUp: (kind, detail) => {
      this.ending ??= this.trip.ended(kind, detail).ending;
    },
  };

  constructor(
    browser: GuardedBrowser,
    store: StoreKnowledge,
    private readonly limits: TaskLimits,
  ) {
    this.trip = new Trip(browser, store, Date.now() + limits.ms);
  }

  /** Reads the cart whatever the driver did or said, and locks the browser. */
  conclude(): Promise<HarnessRecord> {
    return this.inTurn(async () => {
      const { trip } = this;
      this.ending ??= trip.ended("driver_done", "The driver ended the task before the payment step.").ending;
      const { ending } = this;
      const url = trip.view.url;
      if (ending.kind === "driver_done" && !trip.isInCheckout && trip.items.length > 0) {
        await showCart(trip).catch((error: unknown) => endingOf(trip, error));
      }
      const { screenshot, rendered } = await keepLastScene(trip);
      const isOwnCheckout = trip.isInCheckout && !trip.shopper.attempts.at(-1)?.handoff;
      const checkout = {
        url,
        is_stop_point: ending.kind === "stop_point",
        details_given: trip.hasGivenDetails,
        rendered,
      };
      const { adds, cart } = trip;
      return {
        steps: this.steps,
        adds,
        cart,
        checkout: isOwnCheckout ? checkout : null,
        ending,
        screenshot,
        ...this.notes,
      };
    });
  }

  private async takeStep(name: string, input: unknown): Promise<ToolResult> {
    const { steps, limits, trip } = this;
    if (steps.length >= limits.steps)
      this.controls.giveUp("our_limit", `A task has ${limits.steps} steps, and they ran out.`);
    if (Date.now() > trip.shopper.lastStartAt)
      this.controls.giveUp("our_limit", `A task has ${limits.ms / 1000} seconds, and they ran out.`);
    if (this.ending)
      return { tool: name, summary: `The task is over. ${this.ending.detail}`, refused: true, isOver: true };
    const tool = Object.hasOwn(TOOLS, name) ? TOOLS[name as ToolName] : null;
    const step = { tool: tool ? name : "unknown", ...(await this.run(tool, input)) };
    steps.push(step);
    return { ...step, isOver: this.ending !== null };
  }

  private async run(tool: HarnessTool | null, input: unknown): Promise<Omit<LiveStep, "tool">> {
    const { trip } = this;
    try {
      if (!tool) throw new Refused("There is no such tool.");
      if (tool.place !== "anywhere" && (tool.place === "checkout") !== trip.isInCheckout)
        throw new Refused(MISPLACED[tool.place]);
      const summary = await tool.run(trip, input, this.notes);
      await this.giveDetailsAtStop();
      this.ending ??= this.arrival();
      return { summary, refused: false };
    } catch (error) {
      this.ending ??= error instanceof Refused ? this.arrival() : endingOf(trip, error);
      const isRefusal = error instanceof Refused;
      return { summary: isRefusal ? excerpt(error.message, 300) : (this.ending?.detail ?? ""), refused: isRefusal };
    }
  }

  /** In a one-page checkout no driver is asked for the details, and only they show whether delivery is offered. */
  private async giveDetailsAtStop(): Promise<void> {
    const { trip } = this;
    if (!trip.isInCheckout || trip.hasGivenDetails || !findStopPoint(trip.view)) return;
    const tried = new Set<string>();
    // Choosing a country may bring up further fields.
    for (let rounds = 0; rounds < 2; rounds += 1) {
      const move = nextCheckoutMove(sightOf(trip), tried);
      if (move?.tool === "fill") await fillFields(trip, move.input.fields);
    }
  }

  private arrival(): LiveEnding | null {
    const { trip } = this;
    if (!trip.isInCheckout) return null;
    const stopPoint = findStopPoint(trip.view);
    return (
      unsellableEnding(trip) ??
      (stopPoint === null ? null : trip.ended("stop_point", `We came to ${stopPoint}, and stopped.`).ending)
    );
  }
}
