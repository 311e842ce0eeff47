import { counted, listOf, pathOf, quote, sentences } from "../../wording";
import type { DeepCheck, DeepVerdict } from "../definition";
import type { DeepFacts } from "../facts";
import { notProbed } from "../verdicts";
import { agreementOf, weighReviews } from "./findings";
import { REVIEW_QUESTIONS } from "./questions";

function unremarked(facts: DeepFacts): DeepVerdict {
  const { reviews, home_url: url } = facts.evidence;
  const done = reviews.map(({ products }) => products.filter(({ finished }) => finished).length).filter(Boolean);
  if (done.length === 0) return notProbed(facts, "No model finished the review of a product.");
  const evidence = `${counted(done.length, "model")} reviewed ${counted(Math.max(...done), "product")}, and showed us nothing against it.`;
  return { result: "pass", evidence, url, agreement: agreementOf(done.length, 0) };
}

function judge(id: string, facts: DeepFacts): DeepVerdict | null {
  if (facts.evidence.models.length === 0) return null;
  const found = weighReviews(facts).findings.filter(({ check }) => check === id);
  const [strongest] = found;
  const said = strongest?.statements[0];
  if (!said) return unremarked(facts);
  const { agreement, statements, dissent } = strongest;
  return {
    result: agreement === "single" ? "warn" : "fail",
    agreement,
    evidence: sentences(
      `${listOf(statements.map(({ model }) => model))} pointed to ${quote(said.quote)} on ${pathOf(said.url)}`,
      dissent.length > 0 && `${listOf(dissent)} did not`,
      agreement === "single" && "With no majority of two or more models behind it, this is not scored",
      found.length > 1 && `It was raised on ${counted(found.length, "product")}`,
    ),
    url: said.url,
    measured: { products: found.map(({ product_url }) => product_url) },
  };
}

/** They are in the document only where models took part. */
export const REVIEW_CHECKS: readonly DeepCheck[] = REVIEW_QUESTIONS.map(({ question, ...check }) => ({
  ...check,
  source: "review",
  passesWhen: `No majority of the models answers yes, with a quote that is really on the page: ${question}`,
  run: (facts) => judge(check.id, facts),
}));
