import { WORDS } from "@/lib/lexicon";
import type { DeepCheck } from "../definition";
import { PUBLISH_RETURNS } from "../recipes/policy-recipes";
import { NOTHING_SHIPPED, shipsGoods } from "../ships-goods";
import { ownStatements, pagesOn, quoted, topicOf, unsaid } from "../topics";
import { notProbed } from "../verdicts";

const STEP_WORDS = WORDS.topicReturnSteps;

export const returnProcedure: DeepCheck = {
  id: "return_procedure",
  dimension: "follow_up",
  severity: "low",
  source: "hard",
  title: "It is clear how to start a return",
  passesWhen:
    "The page on returns, or a sentence about returns elsewhere, names a form, an address, a label or whom to contact.",
  run(facts) {
    const own = topicOf(facts, "returns")?.page;
    const said = quoted(pagesOn(facts, "returns"), (page) =>
      ownStatements(page)
        .map(({ text }) => text)
        .find(
          (text) => (page === own || WORDS.returns.within(text)) && (STEP_WORDS.within(text) || text.includes("@")),
        ),
    );
    return (
      said ??
      (shipsGoods(facts) ? unsaid(facts, "returns", "way to start a return") : notProbed(facts, NOTHING_SHIPPED))
    );
  },
  recipe: () => PUBLISH_RETURNS,
};
