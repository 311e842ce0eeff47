import { z } from "zod";
import { fence } from "../models/fence";
import { type AgentTool, agentTool, refusal, type ToolOutcome } from "../models/tool-loop";
import type { Opening, ReadingRoom } from "./reading-room";

const TEXT_PART = 5000;
const MOST_LINKS = 60;

export const addressSchema = z.string().max(2048).describe("An address from `links`");

export function pathnameOf(url: string): string {
  return URL.parse(url)?.pathname ?? url;
}

/** The reason may repeat a store's words. */
export function notOpened({ why, refused }: Extract<Opening, { why: string }>): ToolOutcome {
  return { summary: why, text: fence(why), refused };
}

async function timeTheWayIn(room: ReadingRoom): Promise<ToolOutcome> {
  const { exchange } = await room.client.get(room.sources.url, { headersOnly: true, secondTry: false });
  const { response, failure, duration_ms } = exchange;
  if (!response) return notOpened({ why: failure?.message ?? "There was no answer.", refused: false });
  return { summary: `The product's page answered a plain request with ${response.status} in ${duration_ms} ms.` };
}

function pageText({ current }: ReadingRoom, part: number): ToolOutcome {
  const parts = Math.max(1, Math.ceil(current.text.length / TEXT_PART));
  if (part > parts) return refusal(`The text has ${parts} parts.`);
  const text = current.text.slice((part - 1) * TEXT_PART, part * TEXT_PART);
  return {
    summary: `Read the text of ${pathnameOf(current.page.url)}`,
    text: `Part ${part} of ${parts}\n${fence(text)}`,
  };
}

function links(room: ReadingRoom): ToolOutcome {
  const { origin } = new URL(room.current.page.url);
  // Policies are linked from the footer, which a long menu would push off the list.
  const lines = room
    .linksOf(room.current)
    .sort((a, b) => Number(b.region === "footer") - Number(a.region === "footer"))
    .slice(0, MOST_LINKS)
    .map(
      ({ text, url }) =>
        `${text.slice(0, 60)}: ${(url.startsWith(`${origin}/`) ? url.slice(origin.length) : url).slice(0, 200)}`,
    );
  return { summary: `Listed the links of ${pathnameOf(room.current.page.url)}`, text: fence(lines.join("\n")) };
}

/** The five tools that need no model. */
export function readingTools(
  room: ReadingRoom,
): Record<"robots" | "access" | "page_text" | "links" | "open", AgentTool> {
  let timed: Promise<ToolOutcome> | undefined;
  return {
    robots: agentTool({
      description: "Ask whether robots.txt and the audit's scope let you open an address.",
      input: z.object({ url: addressSchema }),
      async run({ url }) {
        const why = await room.objectionTo(room.resolve(url));
        return why === null ? { summary: "The address may be opened." } : notOpened({ why, refused: false });
      },
    }),
    access: agentTool({
      description: "Time a plain request for the product's page.",
      input: z.object({}),
      run() {
        timed ??= timeTheWayIn(room);
        return timed;
      },
    }),
    page_text: agentTool({
      description: "Read the current page's text.",
      input: z.object({ part: z.number().int().min(1).optional() }),
      run: ({ part = 1 }) => pageText(room, part),
    }),
    links: agentTool({ description: "List the current page's links.", input: z.object({}), run: () => links(room) }),
    open: agentTool({
      description: "Open a linked page of this store. It becomes the current page.",
      input: z.object({ url: addressSchema }),
      async run({ url }) {
        const opening = await room.open(url);
        if ("why" in opening) return notOpened(opening);
        room.current = opening.read;
        return { summary: `Opened ${pathnameOf(opening.read.page.url)}`, text: "It is now the current page." };
      },
    }),
  };
}
