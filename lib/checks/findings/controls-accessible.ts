import type { Move, UsedControl } from "@/lib/run/walk-evidence";
import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { LABEL_CONTROLS } from "../recipes/cart-recipes";
import { counted, listOf, quote, sentences, shorten } from "../wording";

const CONTROL_NAMES: Partial<Record<Move["kind"], string>> = {
  "choose-option": "An option",
  add: "The add-to-cart control",
  checkout: "The checkout control",
};

export const controlsAccessible: CheckDefinition = {
  id: "controls_accessible",
  title: "Buying controls are labelled and uncovered",
  passesWhen:
    "Each option, add and checkout control that we used was uncovered, and tells an agent its role and its name.",
  run: judgeControls,
  recipe: () => LABEL_CONTROLS,
};

function judgeControls({ log, product, evidence }: Facts): Verdict {
  const used = (log?.moves ?? []).flatMap(({ kind, control, url, at }) => {
    const what = CONTROL_NAMES[kind];
    return what && control ? [{ url, at, fault: faultOf(what, control) }] : [];
  });
  const telling = used.find(({ fault }) => fault) ?? used[0];
  if (!telling) {
    return {
      result: "na",
      evidence: "Not tested, because we used no buying control.",
      url: product?.url ?? evidence.home_url,
    };
  }
  const faults = [...new Set(used.flatMap(({ fault }) => fault ?? []))];
  const allWell = `We used ${counted(used.length, "buying control")}. Each had a role and a name, and nothing covered it.`;
  return {
    result: faults.length > 0 ? "warn" : "pass",
    evidence: faults.length > 0 ? sentences(...faults) : allWell,
    url: telling.url,
    at: telling.at,
    measured: { controls_used: used.length, faults },
  };
}

function faultOf(what: string, { name, role, covered_by }: UsedControl): string | null {
  const faults = [
    role === null && "is not marked as a button or a field",
    name.trim() === "" && "has no name",
    covered_by !== null && `was covered by ${shorten(covered_by)}`,
  ].filter((fault) => fault !== false);
  return faults.length > 0 ? `${what}${name.trim() ? `, ${quote(name)},` : ""} ${listOf(faults)}` : null;
}
