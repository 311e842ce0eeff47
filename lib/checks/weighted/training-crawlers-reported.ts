import { botRule, describeRules, ownTokenClosed } from "../bot-rules";
import bots from "../bots.json";
import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { ADMIT_OUR_SHOPPER } from "../recipes/robots-recipes";
import { robotsUnread } from "../verdicts";
import { listOf, sentences } from "../wording";

export const trainingCrawlersReported: CheckDefinition = {
  id: "training_crawlers_reported",
  title: "Your choice on AI training",
  passesWhen: `Always, unless our own token is shut out. Blocking ${listOf(bots.training)} is your choice, and is only listed.`,
  run: (facts) => robotsUnread(facts) ?? listCrawlers(facts),
  recipe: () => ADMIT_OUR_SHOPPER,
};

function listCrawlers(facts: Facts): Verdict {
  const { url, at } = facts.robots.home;
  const rules = bots.training.map((token) => botRule(token, new URL("/", url).href, facts.robots));
  return (
    ownTokenClosed(facts, rules) ?? {
      result: "pass",
      evidence: sentences(
        ...describeRules(rules),
        "Allowing or blocking AI training is your choice, and costs no points",
      ),
      url,
      at,
      measured: { bots: rules },
    }
  );
}
