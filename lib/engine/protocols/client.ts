import type { JsonObject } from "@/lib/extract/json";
import { agentProfileUrl } from "@/lib/extract/protocols/agent-profile";
import { type Reply, readReply } from "@/lib/extract/protocols/reply";
import { readSessionState, type SessionState } from "@/lib/extract/protocols/session-state";
import { createStoreClient, type StoreClient } from "@/lib/net/store-client";
import type { Binding, ProtocolCall } from "@/lib/run/protocol-evidence";
import type { Audit } from "../deep/audit";
import { type Ask, type ProtocolRequest, requestFor } from "./requests";

export type Caller = Pick<Audit, "session" | "options">;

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
  private readonly store: StoreClient;

  constructor(private readonly caller: Caller) {
    this.store = createStoreClient({ ...caller.session, signal: undefined });
  }

  search(binding: Binding, query: string): Promise<Called> {
    return this.ask(binding, { action: "search", body: { query, pagination: { limit: 10 } } });
  }

  /** Why a session could not be both opened and cancelled, such as a rule in robots.txt; null when it can. */
  async objectionTo(binding: Binding): Promise<string | null> {
    const { client, grant } = this.caller.session;
    const needsHttps =
      grant.url.startsWith("https:") || (binding.protocol === "ACP" && !grant.inScope(binding.endpoint));
    if (needsHttps && !binding.endpoint.startsWith("https:")) {
      return "The endpoint is not served over HTTPS.";
    }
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
  }

  private async ask(binding: Binding, ask: Ask): Promise<Called> {
    this.caller.session.signal.throwIfAborted();
    return this.send(binding, ask);
  }

  private request(binding: Binding, ask: Ask): ProtocolRequest {
    const { options, session } = this.caller;
    const profileUrl = agentProfileUrl(options.appUrl, binding.version);
    return requestFor(binding, ask, { profileUrl, acpToken: session.wayIn.acpToken });
  }

  /** A call that broke is sent again with the same idempotency key, which finds a session whose answer was lost. */
  private async send(binding: Binding, ask: Ask): Promise<Called> {
    const { url, ...request } = this.request(binding, ask);
    const { transport } = binding;
    const headers = { ...this.caller.session.wayInHeaders(url), ...request.headers };
    const attempt = async (attempts: number): Promise<Called> => {
      const { exchange, body } = await this.store.send(url, { ...request, headers, foreign: true, anonymous: true });
      const call = { action: ask.action, transport, exchange: { ...exchange, attempts } };
      return { call, ...readReply(exchange, body, transport) };
    };
    const first = await attempt(1);
    return first.refusal?.cause === "broken" && !readSessionState(first.document) ? attempt(2) : first;
  }
}

export async function withClient<Value>(
  caller: Caller,
  use: (client: ProtocolClient) => Promise<Value>,
): Promise<Value> {
  const client = new ProtocolClient(caller);
  try {
    return await use(client);
  } finally {
    client.close();
  }
}
