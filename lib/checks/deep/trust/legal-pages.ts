import { listOf, pathOf } from "../../wording";
import type { DeepCheck } from "../definition";
import { PUBLISH_LEGAL } from "../recipes/policy-recipes";
import { notFound, topicOf, unread } from "../topics";

const WANTED = [
  { topic: "terms", name: "terms of sale" },
  { topic: "privacy", name: "a privacy policy" },
] as const;

export const legalPages: DeepCheck = {
  id: "legal_pages",
  dimension: "trust",
  severity: "low",
  source: "hard",
  title: "Terms of sale and a privacy policy are linked",
  passesWhen: "The pages that we read link to terms of sale and to a privacy policy, and neither link is broken.",
  run(facts) {
    const found = WANTED.map(({ topic, name }) => ({ name, link: topicOf(facts, topic) }));
    const missing = found.flatMap(({ name, link }) => (link ? [] : [name]));
    if (missing.length > 0) return notFound(facts, `link to ${missing.join(" or ")}`);
    const links = found.flatMap(({ link }) => link ?? []);
    const broken = links.flatMap((link) => (link.page ? [] : [unread(link)])).find(({ result }) => result === "fail");
    const evidence = `They are at ${listOf([...new Set(links.map(({ url }) => pathOf(url)))])}.`;
    return broken ?? { result: "pass", evidence, url: links[0]?.url ?? facts.evidence.home_url };
  },
  recipe: () => PUBLISH_LEGAL,
};
