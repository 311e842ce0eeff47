import { citationRules, describeRules, ownTokenClosed } from "../bot-rules";
import bots from "../bots.json";
import type { CheckDefinition, Verdict } from "../definition";
import type { Facts } from "../facts/facts";
import { byCause } from "../recipes/by-cause";
import { ADMIT_OUR_SHOPPER, ADMIT_SEARCH_BOTS } from "../recipes/robots-recipes";
import { robotsUnread } from "../verdicts";
import { listOf, sentences } from "../wording";

export const citationFetchersAllowed: CheckDefinition = {
  id: "citation_fetchers_allowed",
  title: "AI search may read your store",
  passesWhen: `robots.txt lets ${listOf(bots.citation)} fetch the home page and the product page.`,
  run: (facts) => robotsUnread(facts) ?? ownTokenClosed(facts, citationRules(facts)) ?? judgeBots(facts),
  recipe: byCause(ADMIT_SEARCH_BOTS, { own_token_closed: ADMIT_OUR_SHOPPER }),
};

function judgeBots(facts: Facts): Verdict {
  const rules = citationRules(facts);
  const closed = rules.filter(({ allowed }) => !allowed);
  const file = closed[0] ? facts.robots.fileFor(closed[0].url) : facts.robots.home;
  return {
    result: closed.length > 0 ? "fail" : "pass",
    evidence: sentences(
      file.state === "none" && "Your store serves no robots.txt rules",
      ...describeRules([...closed, ...rules.filter(({ allowed }) => allowed)]),
      "Whether a firewall would really serve these bots is unmeasured, as we never pose as them",
    ),
    url: file.url,
    at: file.at,
    measured: { bots: rules, firewall: "unmeasured", ...(closed.length > 0 ? { cause: "bots_closed" } : {}) },
  };
}
