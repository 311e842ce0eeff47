import { z } from "zod";
import { boxSchema } from "@/lib/run/vocabulary";

const elementSchema = z.object({
  /** Index of the parent among the nodes; -1 for the root. */
  parent: z.number(),
  /** Stays the same for as long as the element lives. */
  id: z.number(),
  tag: z.string(),
  attributes: z.record(z.string(), z.string()),
  /** `unseen` is laid out but faded, clipped or off the screen; `absent` is not laid out at all. */
  sight: z.enum(["shown", "unseen", "absent"]),
  /** From the top left of the document. */
  box: boxSchema.optional(),
  changedAt: z.number().optional(),
  /** A script listens on it for clicks, or for a form's submit. */
  listens: z.boolean().optional(),
  /** The pointing hand begins here. */
  pointer: z.boolean().optional(),
  /** Fixed to the window. */
  floats: z.boolean().optional(),
  dimmed: z.boolean().optional(),
  struck: z.boolean().optional(),
  fontSize: z.number().optional(),
  /** Its border, fill and weight, by which a chosen option differs from its fellows. */
  appearance: z.string().optional(),
  value: z.string().optional(),
  checked: z.boolean().optional(),
  disabled: z.boolean().optional(),
});
export type SnapshotElement = z.infer<typeof elementSchema>;

const textSchema = z.object({ parent: z.number(), text: z.string() });

export const activitySchema = z.object({
  /** Tells one document from the next. */
  document: z.string(),
  revision: z.number(),
  /** A timer, an animation or a navigation is under way. */
  busy: z.boolean(),
  /** The page may change with no warning: it polls, or holds a socket open. */
  channel: z.enum(["none", "polling", "socket"]),
  /** A digest of cookies and web storage. */
  storage: z.string(),
});
export type Activity = z.infer<typeof activitySchema>;

/** One frame's composed tree in document order. A store's page made it, so it is parsed and never trusted. */
export const snapshotSchema = z.object({
  url: z.string(),
  baseUrl: z.string(),
  characterSet: z.string(),
  domReadyMs: z.number(),
  scroll: z.object({ x: z.number(), y: z.number() }),
  activity: activitySchema,
  nodes: z.array(z.union([textSchema, elementSchema])),
});
export type Snapshot = z.infer<typeof snapshotSchema>;

/** Where to click an element, in its frame's window, and the id of what lies over it there. */
export const aimSchema = z.object({ x: z.number(), y: z.number(), box: boxSchema, coveredBy: z.number().nullable() });
export type Aim = z.infer<typeof aimSchema>;
