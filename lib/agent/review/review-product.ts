import { z } from "zod";
import { type Dossier, whyRejected } from "@/lib/checks/deep/review/dossier";
import { REVIEW_QUESTIONS } from "@/lib/checks/deep/review/questions";
import type { ProductReview, ReviewClaim } from "@/lib/run/review-evidence";
import { Budget, BudgetSpent } from "../models/budget";
import type { ModelUse } from "../models/call";
import { ModelFailure } from "../models/failure";
import { FENCE_RULE, fence } from "../models/fence";
import { type AgentTool, agentTool, refusal, runToolLoop } from "../models/tool-loop";

const CEILINGS = { turns: 6, usd: Number.POSITIVE_INFINITY, ms: 90_000 };
const LONGEST_PAGE = 12_000;
const MOST_CLAIMS = 12;

const SYSTEM = [
  "You review one product page of an online store, as a careful agent that buys for a person would read it.",
  "Work through the questions. Report a finding only where the store's own words show it, and copy those words exactly.",
  "Something that a page leaves out is no finding, and most pages have none. Call finish when you are done.",
  FENCE_RULE,
].join(" ");

/** The money ran out, or the model could not be used. */
export class ReviewCutShort extends Error {
  constructor(
    readonly by: "money" | "failure",
    message: string,
    readonly soFar: ProductReview,
  ) {
    super(message);
  }
}

/** None of these reaches the store: they read what was saved. */
function toolsFor(dossier: Dossier, claims: ReviewClaim[]): Record<string, AgentTool> {
  return {
    read_page: agentTool({
      description: "Read one of the listed pages of the store.",
      input: z.object({ url: z.string() }),
      run({ url }) {
        const page = dossier.pages.find((known) => known.url === url);
        return page
          ? { summary: "Read a page.", text: fence(page.text.slice(0, LONGEST_PAGE)) }
          : refusal("That page is not listed.");
      },
    }),
    report_finding: agentTool({
      description: "Report one finding: the question's id, the page's address, its exact words, and why they matter.",
      input: z.object({
        check: z.string().max(100),
        url: z.string().max(2048),
        quote: z.string().max(500),
        reason: z.string().max(500),
      }),
      run(claim) {
        if (claims.length >= MOST_CLAIMS) return refusal("That is enough findings for one product.");
        claims.push(claim);
        const fault = whyRejected(claim, dossier);
        return fault ? refusal(fault) : { summary: "Noted." };
      },
    }),
    finish: agentTool({
      description: "End the review.",
      input: z.object({}),
      run: () => ({ summary: "Done.", ends: true }),
    }),
  };
}

function taskFor({ pages: [product, ...others] }: Dossier): string {
  return [
    "Questions, by id:",
    ...REVIEW_QUESTIONS.map(({ id, question }) => `- ${id}: ${question}`),
    "Other pages that you may read:",
    fence(others.map(({ url }) => url).join("\n")),
    "The product's page, after its address:",
    fence(`${product.url}\n${product.text.slice(0, LONGEST_PAGE)}`),
  ].join("\n");
}

/** `use.budget` is the whole audit's. */
export async function reviewProduct(use: ModelUse, dossier: Dossier): Promise<ProductReview> {
  const budget = new Budget(CEILINGS, use.budget);
  const claims: ReviewClaim[] = [];
  const review = (finished: boolean): ProductReview => ({
    url: dossier.pages[0].url,
    claims,
    finished,
    usd: budget.spent.usd,
  });
  try {
    await runToolLoop(
      { ...use, budget },
      { system: SYSTEM, task: taskFor(dossier), tools: toolsFor(dossier, claims), steps: [] },
    );
    return review(true);
  } catch (error) {
    if (error instanceof ModelFailure) throw new ReviewCutShort("failure", error.message, review(false));
    if (!(error instanceof BudgetSpent)) throw error;
    if (error.ceiling === "turns") return review(false);
    if (error.ceiling === "time")
      throw new ReviewCutShort("failure", `The model ${use.model.label} ran out of time.`, review(false));
    throw new ReviewCutShort(
      "money",
      "The cap on what models may cost was reached before the review ended.",
      review(false),
    );
  }
}
