import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import type { RequestHandlerExtra } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { CallToolResult, ServerNotification, ServerRequest } from "@modelcontextprotocol/sdk/types.js";
import pLimit from "p-limit";
import { parseStoreAddress } from "@/lib/consent/store-address";
import type { WayIn } from "@/lib/consent/way-in";
import { readRunDocument, regrade } from "@/lib/engine/saved-run";
import type { DeepOptions } from "@/lib/local/options";
import { type LocalEngine, runLocally } from "@/lib/local/run-locally";
import { areAlike, developerBrief, diffRuns, formatDiff, formatRun, plainText, type RunDiff } from "@/lib/report";
import type { RunDocument } from "@/lib/run/document";
import type { ProgressEvent } from "@/lib/run/vocabulary";
import { version } from "@/package.json";
import { interruptSignal } from "./interrupt";
import { INSTRUCTIONS, TOOLS } from "./mcp-tools";
import { wayInForListed } from "./way-in-flags";

type Call = RequestHandlerExtra<ServerRequest, ServerNotification>;

/** Of each store. */
const RUNS_KEPT = 10;

/** No tool has an argument for consent: that comes only from the environment that the server was started in. */
export async function serveMcp(wayIn: WayIn): Promise<void> {
  const history = new Map<string, RunDocument[]>();
  const runsOf = (url: string): RunDocument[] => history.get(parseStoreAddress(url).key) ?? [];
  const oneAtATime = pLimit(1);

  async function audit(engine: LocalEngine, args: DeepOptions & { url: string }, call: Call): Promise<RunDocument> {
    const address = parseStoreAddress(args.url);
    const options = {
      ...args,
      wayIn: wayInForListed(address, wayIn),
      signal: call.signal,
      onProgress: progressOf(call),
    };
    const { run } = await oneAtATime(() => runLocally(engine, address.url, options));
    history.set(address.key, [run, ...runsOf(args.url)].slice(0, RUNS_KEPT));
    return run;
  }

  async function compare({ url, before, after }: { url?: string; before?: string; after?: string }): Promise<RunDiff> {
    const [latest, ...older] = url === undefined ? [] : runsOf(url);
    const later = after === undefined ? latest : await readRunDocument(after);
    const earlier =
      before === undefined ? older.find((run) => later && areAlike(run, later)) : await readRunDocument(before);
    if (earlier && later) return diffRuns(earlier, later);
    throw new Error(
      "There are not two like runs to compare. Test the store twice in one way, or give before and after.",
    );
  }

  const server = new McpServer({ name: "store-shopper", version }, { instructions: INSTRUCTIONS });
  server.registerTool("scan", TOOLS.scan, async (args, call) => resultOf(await audit("scan", args, call)));
  server.registerTool("walk", TOOLS.walk, async ({ try_routes: tryRoutes, ...args }, call) =>
    resultOf(await audit("walk", { ...args, tryRoutes }, call)),
  );
  server.registerTool("fixes", TOOLS.fixes, async (args, call) => {
    const run = runsOf(args.url)[0] ?? (await audit("scan", args, call));
    return { content: [{ type: "text", text: developerBrief(run) }] };
  });
  server.registerTool("deep", TOOLS.deep, async (args, call) => resultOf(await audit("deep", args, call)));
  server.registerTool("diff", TOOLS.diff, async (args) => {
    const diff = await compare(args);
    return { content: [{ type: "text", text: formatDiff(diff, "markdown") }], structuredContent: { ...diff } };
  });
  server.registerTool("regrade", TOOLS.regrade, async ({ dir }) => resultOf((await regrade(dir)).run));

  // Closing aborts the calls in progress, and so ends their browsers.
  const close = (): void => void server.close();
  process.stdin.on("end", close);
  interruptSignal().addEventListener("abort", close);
  await server.connect(new StdioServerTransport());
}

function resultOf(run: RunDocument): CallToolResult {
  return { content: [{ type: "text", text: formatRun(run, "markdown") }], structuredContent: run };
}

function progressOf(call: Call): (event: ProgressEvent) => void {
  const progressToken = call._meta?.progressToken;
  let progress = 0;
  return ({ message }) => {
    if (progressToken === undefined) return;
    progress += 1;
    const params = { progressToken, progress, message: plainText(message) };
    call.sendNotification({ method: "notifications/progress", params }).catch(() => null);
  };
}
