import { z } from "zod";
import { catalogSchema, samplePageSchema } from "./deep-catalog";
import { effortSchema, seedSchema } from "./deep-vocabulary";
import { liveEvidenceSchema } from "./live-evidence";
import { protocolEvidenceSchema } from "./protocol-evidence";
import { reviewSchema } from "./review-evidence";
import { obstacleSchema, visitSchema } from "./walk-evidence";

export const PAGE_TOPICS = ["shipping", "returns", "contact", "privacy", "terms", "tracking", "help"] as const;
const pageTopicSchema = z.enum(PAGE_TOPICS);
export type PageTopic = z.infer<typeof pageTopicSchema>;

/** A page about the store itself, which one of its links named. */
export const topicPageSchema = z.object({
  topic: pageTopicSchema,
  url: z.string(),
  visit: visitSchema.nullable(),
  obstacle: obstacleSchema.nullable(),
});
export type TopicPage = z.infer<typeof topicPageSchema>;

/** What a deep audit gathers after its walk. A part is null when it was never finished. */
export const deepPartsSchema = z.object({
  seed: seedSchema,
  effort: effortSchema,
  /** The models that were to review the sample. */
  models: z.array(z.string()),
  catalog: catalogSchema.nullable(),
  /** In the seed's order. Pages that showed no product are kept, and others were tried in their place. */
  sample: z.array(samplePageSchema).nullable(),
  topic_pages: z.array(topicPageSchema).nullable(),
  protocols: protocolEvidenceSchema.nullable(),
  live: liveEvidenceSchema.nullable(),
  reviews: z.array(reviewSchema),
});
export type DeepParts = z.infer<typeof deepPartsSchema>;

export function emptyDeepParts(plan: Pick<DeepParts, "seed" | "effort" | "models">): DeepParts {
  return { ...plan, catalog: null, sample: null, topic_pages: null, protocols: null, live: null, reviews: [] };
}
