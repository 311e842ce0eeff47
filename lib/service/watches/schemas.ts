import { z } from "zod";
import { deviceSchema, typedJourneySchema } from "@/lib/run/journey-choice";
import { runVerdictSchema } from "@/lib/run/verdict";
import { timestampSchema } from "@/lib/run/vocabulary";

export const MOST_JOURNEYS = 5;

export const intervalSchema = z.enum(
  ["hourly", "six_hourly", "daily"],
  'The interval is "hourly", "six_hourly" or "daily".',
);

export const journeyRequestSchema = z.object({
  url: z.string().optional().describe("A product's address or path. Left out, the walk starts at the home page."),
  ...typedJourneySchema.shape,
  try_routes: z.boolean().optional().describe("Also try the store's UCP and WebMCP."),
});
export type JourneyRequest = z.output<typeof journeyRequestSchema>;

export const watchRequestSchema = z.object({
  interval: intervalSchema.default("hourly"),
  journeys: z
    .array(journeyRequestSchema)
    .min(1, "A watch needs a journey.")
    .max(MOST_JOURNEYS, `A watch has at most ${MOST_JOURNEYS} journeys.`)
    .default([{}])
    .describe("All of them. One that the watch already has keeps its history."),
});
export type WatchRequest = z.output<typeof watchRequestSchema>;

/** Worst first. `confirming`: one walk was blocked, and no second has yet agreed. */
export const JOURNEY_STATES = ["blocked", "confirming", "not_tested", "paused", "waiting", "reached"] as const;
export type JourneyState = (typeof JOURNEY_STATES)[number];

const walkSchema = z.object({
  run_id: z.string(),
  ended_at: timestampSchema,
  verdict: runVerdictSchema.shape.checkout,
  headline: z.string(),
  confirm_ms: z.number().nullable().describe("How long the store took to confirm the add."),
});
export type WalkView = z.infer<typeof walkSchema>;

const journeySchema = z.object({
  id: z.string(),
  url: z.string(),
  device: deviceSchema,
  variant: z.record(z.string(), z.string()),
  try_routes: z.boolean(),
  state: z.enum(JOURNEY_STATES),
  open_incident: z.object({ id: z.string(), started_at: timestampSchema, headline: z.string() }).nullable(),
  pending_run_id: z.string().nullable(),
  next_walk_at: timestampSchema.nullable(),
  walks: z.array(walkSchema).describe("The latest, newest first."),
});
export type JourneyView = z.infer<typeof journeySchema>;

export const watchSchema = z.object({
  store_id: z.string(),
  site: z.string(),
  interval: intervalSchema,
  standing: z
    .enum(["free", "paid", "unpaid", "unproven"])
    .describe("It runs when free or paid. Unproven: no walk has given a verdict yet, so it is not for sale."),
  state: z.enum(JOURNEY_STATES).describe("That of its worst journey."),
  has_hook: z.boolean(),
  journeys: z.array(journeySchema),
});
export type WatchView = z.infer<typeof watchSchema>;

export const watchListSchema = z.object({ watches: z.array(watchSchema) });

export const incidentSchema = z.object({
  id: z.string(),
  store_id: z.string(),
  site: z.string(),
  journey_id: z.string(),
  journey: z.string(),
  headline: z.string(),
  started_at: timestampSchema,
  closed_at: timestampSchema.nullable(),
  runs: z.object({
    before: z.string().nullable(),
    first: z.string(),
    confirming: z.string(),
    closing: z.string().nullable(),
  }),
  url: z.string(),
});
export type IncidentView = z.infer<typeof incidentSchema>;

export const incidentListSchema = z.object({ incidents: z.array(incidentSchema) });
export const incidentQuerySchema = z.object({ store: z.string().optional().describe("Only this store's, by its id.") });

export const hookSchema = z.object({ url: z.string().describe("Shown this once.") });
export const tokenQuerySchema = z.object({ token: z.string("Give the whole address, with its token.") });
export const startedWalksSchema = z.object({
  run_ids: z.array(z.string()).describe("A journey that is being walked is walked again after, and is not listed."),
});
