import { z } from "zod";
import { blobNameSchema } from "@/lib/run/blobs";
import { deviceSchema } from "@/lib/run/journey-choice";
import { timestampSchema } from "@/lib/run/vocabulary";

const pictureSchema = z.object({
  name: z.enum(["before", "after"]),
  caption: z.string(),
  runId: z.string(),
  blob: blobNameSchema,
});
export type AlertPicture = z.infer<typeof pictureSchema>;

/** What an alert says, before it takes the form of a mail, a webhook or a Slack message. */
export const alertMessageSchema = z.object({
  type: z.enum(["incident.opened", "incident.closed", "journey.not_tested", "checks.failing", "test"]),
  title: z.string(),
  /** The lines of each. */
  paragraphs: z.array(z.array(z.string())),
  action: z.object({ label: z.string(), url: z.string() }),
  pictures: z.array(pictureSchema),
  walk: z
    .object({
      store_id: z.string(),
      site: z.string(),
      journey_id: z.string(),
      url: z.string(),
      device: deviceSchema,
      variant: z.record(z.string(), z.string()),
      run_id: z.string(),
      report_url: z.string(),
    })
    .nullable(),
  incident: z.object({ id: z.string(), started_at: timestampSchema, closed_at: timestampSchema.nullable() }).nullable(),
});
export type AlertMessage = z.infer<typeof alertMessageSchema>;

export interface StoredAlert {
  id: string;
  createdAt: Date;
  message: AlertMessage;
}

/** How one attempt went. A refusal is not tried again. */
export interface Attempt {
  outcome: "delivered" | "refused" | "failed";
  result: string;
}
