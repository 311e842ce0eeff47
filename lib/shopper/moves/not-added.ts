import type { CartReading, Obstacle } from "@/lib/run/walk-evidence";
import { cannotTell, scriptErrorSince, troubleBehind } from "../obstacles";
import type { Shopper } from "../shopper";
import type { AddControl } from "../view/add-controls";
import { quote } from "../view/controls";
import { WORDS } from "../view/words";
import type { AddClick } from "./click-add";
import type { PreparedAdd } from "./prepare-add";
import { labelOf } from "./press";

interface FailedAdd {
  click: AddClick;
  control: AddControl;
  prepared: PreparedAdd;
  reading: CartReading | null;
  /** When we set out for the product's page. */
  pageSince: number;
}

/** The store asks for a choice, and we saw nothing to choose from: the fault may well be in our eyes. */
function missedAChoice({ click, prepared }: FailedAdd): boolean {
  const asksForChoice =
    click.trouble?.kind === "store_message" && WORDS.choose.within(click.trouble.detail.replace(/please|bitte/gi, ""));
  return (
    asksForChoice && prepared.choices.every((choice) => choice.isAssumed || (choice.of > 0 && choice.value === ""))
  );
}

/** Why the cart does not hold the item after a click. */
export function whyNotAdded({ browser }: Shopper, failed: FailedAdd): Obstacle {
  const { click, control, prepared, reading, pageSince } = failed;
  const { before, trouble, sign } = click;
  const { url } = before;
  const label = labelOf(control.element, "the add button");
  const seen = reading?.quote ? `the cart showed “${quote(reading.quote)}”` : "the cart did not hold the item";
  if (trouble && missedAChoice(failed))
    return cannotTell(url, `${trouble.detail} We found no way to make that choice.`);
  if (trouble && (sign === null || trouble.kind !== "environment")) return trouble;
  if (sign) return { kind: "cart_empty", url, detail: `After the click on ${label}, ${sign}, but ${seen}.` };
  // A script that failed while the page loaded may have left the control dead.
  const behind = click.isInert ? troubleBehind(browser, before, pageSince) : null;
  const earlier =
    behind?.kind === "environment" ? behind : click.isInert ? scriptErrorSince(browser, before, pageSince) : null;
  if (earlier) return earlier;
  const hasTriedAll = reading !== null && control === prepared.controls.at(-1);
  if (control.isSure || hasTriedAll) {
    return { kind: "no_effect", url, detail: `We clicked ${label}. Nothing on the page confirmed it, and ${seen}.` };
  }
  return cannotTell(url, `We could not tell which control adds the item. We tried ${label}, and ${seen}.`);
}
