import type { WayIn } from "@/lib/consent/way-in";
import type { ProgressEvent } from "@/lib/run/vocabulary";

export interface AuditOptions {
  /** A folder for `run.json`, the evidence and `report.html`. */
  out?: string;
  /** With `out`: `report.pdf` too. */
  pdf?: boolean;
  /** Written like `OWN_STORES`, which is the default. */
  ownStores?: string;
  wayIn?: WayIn;
  onProgress?: (event: ProgressEvent) => void;
  /** An aborted run still resolves, as `incomplete`. */
  signal?: AbortSignal;
}

export interface WalkOptions extends AuditOptions {
  /** A shopper's question about the product. */
  question?: string;
  /** The default is `desktop`. */
  device?: "desktop" | "phone";
  /** The variant to buy, as the page names it, in any letter case: `{ Colour: "Ink" }`. */
  variant?: Record<string, string>;
  /** Also shop through the store's UCP endpoint and WebMCP tools. A deep audit always does. */
  tryRoutes?: boolean;
  /** The public https address of our UCP profile, which a store fetches. `{version}` stands for the store's version. */
  agentProfile?: string;
  /** `CHROMIUM_PATH` is the default. */
  chromiumPath?: string;
}

export interface DeepOptions extends WalkOptions {
  /** Picks the sample and the tasks. The default is 1. */
  seed?: number;
  /** 4, 12 or 24 products. The default is `standard`. */
  effort?: "quick" | "standard" | "thorough";
  /** Who shops: our rules (the default), an outside agent over MCP, a model, the store's endpoint, or its tools. */
  driver?: "scripted" | "T2" | "T3" | "T4" | "WebMCP";
  /** The address of a hidden product to order once, and only at a total of zero. */
  testOrder?: string;
  /** A discount code for the test order. */
  testOrderCode?: string;
}
