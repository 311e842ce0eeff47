import type { Obstacle } from "@/lib/run/walk-evidence";
import { findModal } from "../view/layers";
import type { AddClick } from "./click-add";
import { OptionPlan } from "./option-plan";
import type { PreparedAdd } from "./prepare-add";

/** What to change after a click that added nothing: each step once, in the order of what is likeliest to help. */
export class AddTactics {
  controlRank = 0;
  /** Wait for all of the page's scripts before the next click. */
  isPatient = false;
  private hasRepeated = false;

  constructor(readonly plan: OptionPlan = new OptionPlan()) {}

  /** False when nothing is left to try. */
  next(click: AddClick, obstacle: Obstacle, { choices, controls }: PreparedAdd): boolean {
    const wasPatient = this.isPatient;
    this.isPatient = true;

    const mayPass = (obstacle.status ?? 0) >= 500 || obstacle.kind === "never_loaded";
    if (mayPass && !this.hasRepeated) {
      this.hasRepeated = true;
      return true;
    }

    const wasRefused = click.trouble?.kind === "store_message";
    const mayHaveBeenEarly =
      !wasPatient && (click.isInert || obstacle.kind === "no_effect" || findModal(click.after) !== null);
    const mayLackOption = !this.plan.insists && (wasRefused || choices.some((choice) => choice.isAssumed));
    if (mayHaveBeenEarly || mayLackOption) {
      this.plan.insists = true;
      return true;
    }

    const mayBeVariantsFault = (wasRefused || !click.isInert) && obstacle.kind !== "script_error";
    if (mayBeVariantsFault && this.plan.advance(choices)) return true;

    this.controlRank += 1;
    return this.controlRank < controls.length;
  }
}
