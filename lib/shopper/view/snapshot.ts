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
  /** Its text is the name of a glyph in an icon font. */
  glyph: z.boolean().optional(),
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
  /** When a message last left by a socket, and when one was last stopped unsent; 0 for never. */
  socketSentAt: z.number(),
  socketStoppedAt: z.number(),
  /** The latest error thrown by a handler of one of our presses. */
  handlerError: z.object({ at: z.number(), message: z.string() }).nullable(),
  /** The latest field for which the browser itself held a form back. */
  invalidField: z.object({ at: z.number(), message: z.string() }).nullable(),
});
export type Activity = z.infer<typeof activitySchema>;

/** An element with all that it holds, as it was at the last look, moved by so much. */
const sameSchema = z.object({ parent: z.number(), same: z.number(), dx: z.number(), dy: z.number() });

/** One frame's composed tree in document order. A store's page made it, so it is parsed and never trusted. */
export const sentSnapshotSchema = z.object({
  /** Tells this look from others. */
  name: z.string(),
  url: z.string(),
  baseUrl: z.string(),
  characterSet: z.string(),
  domReadyMs: z.number(),
  scroll: z.object({ x: z.number(), y: z.number() }),
  window: z.object({ width: z.number(), height: z.number() }),
  /** The page has more elements than we read. */
  isCutShort: z.boolean(),
  activity: activitySchema,
  nodes: z.array(z.union([textSchema, elementSchema, sameSchema])),
});
export type SentSnapshot = z.infer<typeof sentSnapshotSchema>;
export type Snapshot = Omit<SentSnapshot, "nodes"> & { nodes: (SnapshotElement | z.infer<typeof textSchema>)[] };

/** Fills in what the page left out because it is as it was in `held`. */
export function completeSnapshot(sent: SentSnapshot, held: Snapshot | undefined): Snapshot {
  if (held && sent.name === held.name) return { ...sent, nodes: held.nodes, isCutShort: held.isCutShort };
  const earlier = held?.nodes ?? [];
  const starts = new Map(earlier.flatMap((node, index) => ("id" in node ? [[node.id, index] as const] : [])));
  const nodes: Snapshot["nodes"] = [];
  const places: number[] = [];
  for (const node of sent.nodes) {
    const [parent, place] = [places[node.parent] ?? -1, nodes.length];
    places.push(place);
    if (!("same" in node)) {
      nodes.push({ ...node, parent });
      continue;
    }
    const start = starts.get(node.same) ?? earlier.length;
    for (let at = start, old = earlier[at]; old && (at === start || old.parent >= start); old = earlier[++at]) {
      const box = "box" in old && old.box && { box: { ...old.box, x: old.box.x + node.dx, y: old.box.y + node.dy } };
      nodes.push({ ...old, ...box, parent: at === start ? parent : old.parent - start + place });
    }
  }
  return { ...sent, nodes };
}

/** Where to click an element, in its frame's window, and the id of what lies over it there. */
export const aimSchema = z.object({ x: z.number(), y: z.number(), box: boxSchema, coveredBy: z.number().nullable() });
export type Aim = z.infer<typeof aimSchema>;
