import type { ModelSettings } from "@/lib/agent/models/settings";
import type { ConsentFacts } from "@/lib/consent/gate";
import type { StoreAddress } from "@/lib/consent/store-address";
import type { WayIn } from "@/lib/consent/way-in";
import type { Network } from "@/lib/net/network";
import type { NetworkProfile } from "@/lib/net/network-profile";
import type { BlobStore } from "@/lib/run/blobs";
import type { Effort } from "@/lib/run/deep-vocabulary";
import type { RunDocument } from "@/lib/run/document";
import type { Evidence } from "@/lib/run/evidence";
import type { Device, Variant } from "@/lib/run/journey-choice";
import type { DriverName } from "@/lib/run/live-evidence";
import type { TestOrderRequest } from "@/lib/run/test-order-request";
import type { ProgressEvent } from "@/lib/run/vocabulary";

/** The reason to abort a run's signal with when its owner opts out or loses the claim. */
export const CONSENT_WITHDRAWN = "consent_withdrawn";

/** Where a long audit keeps each finished part, so that a second attempt can skip it. */
export interface PartStore {
  /** Null for a part that was never saved. */
  load(name: string): Promise<unknown>;
  save(name: string, value: unknown): Promise<void>;
}

export interface RunOptions {
  /** What the host knows about an address. The gate decides from it. */
  consent(address: StoreAddress): ConsentFacts | Promise<ConsentFacts>;
  blobs: BlobStore;
  /** Where this service lives; the user agent and the report link to it. */
  appUrl: string;
  onProgress?: (event: ProgressEvent) => void;
  signal?: AbortSignal;
  wayIn?: WayIn;
  /** 32 bytes in hexadecimal. With it, every request to the store is signed as coming from `appUrl`. */
  signingKey?: string;
  network?: Network;
  chromiumPath?: string;
  question?: string;
  /** The browser's window and pointer. The default is `desktop`. */
  device?: Device;
  /** The variant to buy, as option name to value. With none, any that can be bought will do. */
  variant?: Variant;
  /** A walk also shops through the store's UCP endpoint and WebMCP tools. A deep audit always does. */
  tryRoutes?: boolean;
  /** Where a UCP store fetches our profile; `{version}` stands for the store's version. The default is the service's. */
  agentProfile?: string;
  /** With none, everything is done by rules. The first answers a shopper's question. */
  models?: readonly ModelSettings[];
  seed?: number;
  effort?: Effort;
  parts?: PartStore;
  /** Who carries out a deep audit's shopping tasks. The default is `scripted`. */
  driver?: DriverName;
  networkProfile?: NetworkProfile;
  testOrder?: TestOrderRequest;
}

export interface RunResult {
  run: RunDocument;
  evidence: Evidence;
}
