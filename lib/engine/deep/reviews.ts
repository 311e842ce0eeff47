import type { ModelSettings } from "@/lib/agent/models/settings";
import type { Dossier } from "@/lib/checks/deep/review/dossier";
import { dossiersOf } from "@/lib/checks/deep/review/dossier";
import { readStorePages } from "@/lib/checks/deep/store-pages";
import type { DeepEvidence } from "@/lib/run/evidence";
import { type ProductReview, productReviewSchema, type Review } from "@/lib/run/review-evidence";
import { loadBodies } from "../judge-saved";
import { type Audit, part } from "./audit";

async function reviewWith(audit: Audit, model: ModelSettings, dossiers: readonly Dossier[]): Promise<Review> {
  const { reviewProduct, ReviewCutShort } = await import("@/lib/agent/review/review-product");
  const { budget, session } = audit;
  const products: ProductReview[] = [];
  for (const [place, dossier] of dossiers.entries()) {
    let isSaved = true;
    try {
      const review = await part(audit, `review:${model.label}:${place}`, productReviewSchema, () => {
        isSaved = false;
        return reviewProduct({ model, budget, signal: session.signal }, dossier);
      });
      // What an earlier attempt spent still counts against the cap.
      if (isSaved) budget.spent.usd += review.usd;
      products.push(review);
    } catch (error) {
      if (!(error instanceof ReviewCutShort)) throw error;
      return {
        model: model.label,
        products: [...products, error.soFar],
        cut_short: { by: error.by, detail: error.message },
      };
    }
  }
  return { model: model.label, products, cut_short: null };
}

/** Each model reviews each sampled product, from the pages that were saved. The models work side by side. */
export async function gatherReviews(
  audit: Audit,
  read: Pick<DeepEvidence, "sample" | "topic_pages">,
): Promise<Review[]> {
  const { models = [] } = audit.options;
  if (models.length === 0) return [];
  audit.session.progress("review", "AI models are reviewing the sampled products");
  const dossiers = dossiersOf(readStorePages(read, await loadBodies(read, audit.session.blobs)));
  return Promise.all(models.map((model) => reviewWith(audit, model, dossiers)));
}
