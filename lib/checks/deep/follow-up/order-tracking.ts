import { findTopicLink, TOPIC_WORDS } from "@/lib/traces/topic-links";
import { pathOf } from "../../wording";
import type { DeepCheck } from "../definition";
import { OFFER_TRACKING } from "../recipes/policy-recipes";
import { NOTHING_SHIPPED, shipsGoods } from "../ships-goods";
import { ownStatements, quoted, topicOf, unread, unsaid } from "../topics";
import { notProbed } from "../verdicts";

export const orderTracking: DeepCheck = {
  id: "order_tracking",
  dimension: "follow_up",
  severity: "medium",
  source: "hard",
  title: "An order can be followed",
  passesWhen:
    "A page that we read links to order tracking, or says how an order is tracked. A customer account alone is a warning.",
  run(facts) {
    const link = topicOf(facts, "tracking");
    if (link) {
      const problem = link.page ? null : unread(link);
      return problem?.result === "fail"
        ? problem
        : { result: "pass", evidence: `A link leads to order tracking at ${pathOf(link.url)}.`, url: link.url };
    }
    // A privacy policy speaks of another kind of tracking.
    const explaining = (["shipping", "help", "returns"] as const).flatMap((topic) => topicOf(facts, topic)?.page ?? []);
    const said = quoted(
      explaining,
      (page) => ownStatements(page).find(({ text }) => TOPIC_WORDS.tracking.within(text))?.text,
    );
    if (said) return said;
    if (!shipsGoods(facts)) return notProbed(facts, NOTHING_SHIPPED);
    const verdict = unsaid(facts, "tracking", "word on tracking an order");
    const account = findTopicLink(
      facts.pages.map(({ page }) => page),
      "account",
    );
    if (verdict.result !== "fail" || !account) return verdict;
    const evidence = `${verdict.evidence} Orders may be listed in the customer account (${pathOf(account)}), which a guest does not have.`;
    return { ...verdict, result: "warn", evidence };
  },
  recipe: () => OFFER_TRACKING,
};
