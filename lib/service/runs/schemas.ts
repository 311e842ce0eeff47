import { z } from "zod";
import { annotationSchema } from "@/lib/run/annotation";
import { currentRunSchema } from "@/lib/run/document";

export const scanRequestSchema = z.object({
  url: z
    .string({ error: "Give the store's address as text." })
    .describe("The store's address, as a person would type it."),
});

export const acceptedRunSchema = z.object({ id: z.string(), report_url: z.url() });

export const runStateSchema = z.object({
  id: z.string(),
  state: z.enum(["queued", "running", "finished"]),
  run: currentRunSchema.nullable(),
  annotations: z
    .array(annotationSchema)
    .optional()
    .describe("Any decisions on disputes, oldest first. `run` stays as measured."),
});

export const healthSchema = z.object({ status: z.literal("ok") });
