import type { ReviewFinding } from "@/lib/run/deep-document";
import { type Agreement, agreementSchema } from "@/lib/run/deep-vocabulary";
import type { DeepFacts } from "../facts";
import { type Dossier, dossiersOf, whyRejected } from "./dossier";
import { REVIEW_QUESTIONS } from "./questions";

export interface Weighed {
  findings: ReviewFinding[];
  rejected: number;
}

export function agreementOf(agreeing: number, dissenting: number): Agreement {
  if (agreeing < 2 || agreeing <= dissenting) return "single";
  return dissenting === 0 ? "agreed" : "majority";
}

function weighProduct({ evidence }: DeepFacts, dossier: Dossier): Weighed {
  const product_url = dossier.pages[0].url;
  const reviews = evidence.reviews.flatMap(({ model, products }) =>
    products
      .filter(({ url }) => url === product_url)
      .slice(0, 1)
      .map((review) => ({ ...review, model })),
  );
  const claims = reviews.flatMap(({ model, claims: own }) => own.map((claim) => ({ ...claim, model })));
  const kept = claims.filter((claim) => whyRejected(claim, dossier) === null);
  const findings = REVIEW_QUESTIONS.flatMap(({ id, concern, dimension, severity }) => {
    const byModel = new Map(kept.flatMap(({ check, ...said }) => (check === id ? [[said.model, said] as const] : [])));
    if (byModel.size === 0) return [];
    const dissent = reviews.flatMap(({ model, finished }) => (finished && !byModel.has(model) ? [model] : []));
    const agreement = agreementOf(byModel.size, dissent.length);
    return {
      check: id,
      concern,
      dimension,
      severity,
      product_url,
      agreement,
      statements: [...byModel.values()],
      dissent,
    };
  });
  return { findings, rejected: claims.length - kept.length };
}

const weighed = new WeakMap<DeepFacts, Weighed>();

/** Holds each model's claims against the saved pages, and then against the other models'. The best backed come first. */
export function weighReviews(facts: DeepFacts): Weighed {
  const known = weighed.get(facts);
  if (known) return known;
  const products = dossiersOf(facts).map((dossier) => weighProduct(facts, dossier));
  const findings = agreementSchema.options.flatMap((level) =>
    products.flatMap((product) => product.findings.filter(({ agreement }) => agreement === level)),
  );
  const all = { findings, rejected: products.reduce((sum, { rejected }) => sum + rejected, 0) };
  weighed.set(facts, all);
  return all;
}
