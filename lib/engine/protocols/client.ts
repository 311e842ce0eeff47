import { setTimeout as sleep } from "node:timers/promises";
import type { JsonObject } from "@/lib/extract/json";
import { type Reply, readReply } from "@/lib/extract/protocols/reply";
import { readSessionState, type SessionState } from "@/lib/extract/protocols/session-state";
import { LIMITS } from "@/lib/net/limits";
import { createStoreClient, type StoreClient } from "@/lib/net/store-client";
import { type UcpSigner, ucpSigner } from "@/lib/net/ucp-signature";
import type { Binding, ProtocolCall } from "@/lib/run/protocol-evidence";
import type { Audit } from "../deep/audit";
import type { Session } from "../session";
import { Pace } from "./pace";
import { hostProfile, NO_PROFILE, type ProfileHost } from "./profile-host";
import { type Ask, contextOf, type Market, type ProtocolRequest, requestFor } from "./requests";

export interface Caller extends Pick<Audit, "session" | "options"> {
  country: string | null;
  /** An earlier part of the run was asked to stay away from the UCP endpoint until then. */
  resumeAt?: number;
}

const MOST_TRIES = 3;
const NOT_WAITED = "It asked us to wait for longer than this run has.";
/** A run opens several clients, and all of them keep to what one was told. */
const paces = new WeakMap<Session, Record<Binding["protocol"], Pace>>();

export interface Called extends Reply {
  call: ProtocolCall;
}

/** What may be done with a session while it is open. */
export interface OpenSession {
  state: SessionState;
  read(): Promise<Called>;
  update(body: JsonObject): Promise<Called>;
}

/**
 * Calls a store's UCP or ACP endpoint. A stopped run begins no call but lets one finish, and still cancels:
 * so it has a store client of its own, with the same grant and guard and without the run's signal.
 */
export class ProtocolClient {
  readonly paces: Record<Binding["protocol"], Pace>;
  private readonly store: StoreClient;
  private readonly signer: UcpSigner;

  constructor(
    private readonly caller: Caller,
    readonly profile: ProfileHost,
  ) {
    const { session, options, resumeAt } = caller;
    this.store = createStoreClient({ ...session, signal: undefined });
    this.signer = ucpSigner(options.signingKey);
    this.paces = paces.get(session) ?? { UCP: new Pace(resumeAt), ACP: new Pace() };
    paces.set(session, this.paces);
  }

  marketFor(currency: string | null): Market {
    return { currency, country: this.caller.country };
  }

  /** With no words, it asks for whatever has a price. */
  search(binding: Binding, query: string | null, currency: string | null = null): Promise<Called> {
    const sought = query === null ? { filters: { price: { min: 1 } } } : { query };
    const body = { ...sought, pagination: { limit: 10 }, ...contextOf(binding.version, this.marketFor(currency)) };
    return this.ask(binding, { action: "search", body });
  }

  /** Why a session could not be both opened and cancelled, such as a rule in robots.txt; null when it can. */
  async objectionTo(binding: Binding): Promise<string | null> {
    const { client, grant } = this.caller.session;
    const needsHttps =
      grant.url.startsWith("https:") || (binding.protocol === "ACP" && !grant.inScope(binding.endpoint));
    if (needsHttps && !binding.endpoint.startsWith("https:")) {
      return "The endpoint is not served over HTTPS.";
    }
    if (binding.protocol === "UCP" && !this.profile.urlFor(binding.version)) return NO_PROFILE;
    if (!grant.inScope(binding.endpoint)) return null;
    const asks: Ask[] = [{ action: "create" }, { action: "cancel", id: "id" }];
    const failures = await Promise.all(asks.map((ask) => client.permits(this.request(binding, ask).url)));
    return failures.find(Boolean)?.message ?? null;
  }

  /** The only way to open a session, which is cancelled whatever `use` does. Gives every call that was made. */
  async withSession(
    binding: Binding,
    body: JsonObject,
    use: (open: OpenSession) => Promise<unknown>,
  ): Promise<Called[]> {
    const created = await this.ask(binding, { action: "create", body });
    const calls = [created];
    const state = readSessionState(created.document);
    if (!state) return calls;
    const { id } = state;
    const noted = (called: Called): Called => {
      calls.push(called);
      return called;
    };
    try {
      const read = (): Promise<Called> => this.ask(binding, { action: "read", id }).then(noted);
      const update = (lines: JsonObject): Promise<Called> =>
        this.ask(binding, { action: "update", id, body: binding.transport === "rest" ? { id, ...lines } : lines }).then(
          noted,
        );
      if (!created.refusal) await use({ state, read, update });
    } finally {
      noted(await this.send(binding, { action: "cancel", id }));
    }
    return calls;
  }

  reread(binding: Binding, id: string): Promise<Called> {
    return this.ask(binding, { action: "reread", id });
  }

  close(): void {
    this.store.close();
    this.profile.close();
  }

  private async ask(binding: Binding, ask: Ask): Promise<Called> {
    this.caller.session.signal.throwIfAborted();
    return this.send(binding, ask);
  }

  private request(binding: Binding, ask: Ask): ProtocolRequest {
    const profileUrl = this.profile.urlFor(binding.version) ?? "";
    const { acpToken } = this.caller.session.wayIn;
    return requestFor(binding, ask, { profileUrl, acpToken, signatureOf: this.signer.signatureOf });
  }

  /** Every try has the same idempotency key, which finds a session whose answer was lost. */
  private async send(binding: Binding, ask: Ask): Promise<Called> {
    const { signal } = this.caller.session;
    const pace = this.paces[binding.protocol];
    const request = this.request(binding, ask);
    // What we opened is cancelled even when the store asked for quiet.
    if (!(await pace.awaitTurn(signal)) && ask.action !== "cancel") return unsent(binding, ask, request.url);
    for (let tries = 1, hasBroken = false; ; tries += 1) {
      const called = await this.sendOnce(binding, ask, request, tries);
      const { cause, retryAfterMs = tries * LIMITS.secondTryPauseMs } = called.refusal ?? {};
      if (cause === "rate") {
        pace.holdFor(retryAfterMs);
        if (tries >= MOST_TRIES) pace.giveUp();
        if (!(await pace.awaitTurn(signal))) return called;
      } else if (cause === "broken" && !hasBroken && !readSessionState(called.document)) {
        hasBroken = true;
        await sleep(LIMITS.secondTryPauseMs);
      } else return called;
    }
  }

  private async sendOnce(
    { transport }: Binding,
    { action }: Ask,
    sent: ProtocolRequest,
    attempts: number,
  ): Promise<Called> {
    const { url, ...request } = sent;
    const headers = { ...this.caller.session.wayInHeaders(url), ...request.headers };
    const { exchange, body } = await this.store.send(url, { ...request, headers, foreign: true, anonymous: true });
    return {
      call: { action, transport, exchange: { ...exchange, attempts } },
      ...readReply(exchange, body, transport),
    };
  }
}

function unsent({ transport }: Binding, { action }: Ask, url: string): Called {
  const failure = { kind: "request_cap", message: NOT_WAITED } as const;
  const exchange = {
    url,
    final_url: url,
    at: new Date().toISOString(),
    duration_ms: 0,
    attempts: 0,
    response: null,
    failure,
  };
  return { call: { action, transport, exchange }, ...readReply(exchange, null, transport) };
}

export async function withClient<Value>(
  caller: Caller,
  use: (client: ProtocolClient) => Promise<Value>,
): Promise<Value> {
  const client = new ProtocolClient(caller, await hostProfile(caller.session.grant.url, caller.options));
  try {
    return await use(client);
  } finally {
    client.close();
  }
}
