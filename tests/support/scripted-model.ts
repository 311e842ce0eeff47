import { text } from "node:stream/consumers";
import { type Provider, parseModelSettings } from "@/lib/agent/models/settings";
import { startServer } from "./loopback-server";

export const PROVIDERS = ["anthropic", "openai", "compatible"] as const;

/** What a provider was asked, whatever its wire format. */
export interface ModelAsk {
  model: string;
  tools: string[];
  /** The one tool that it must call, by the request's tool choice or else by its prompt. */
  forced: string | null;
  temperature: number | undefined;
  /** The whole request, for searching. */
  body: string;
  key: string | undefined;
}

type Call = { name: string; input?: unknown };
type Said = { calls?: Call[]; text?: string; tokens?: [input: number, output: number] };
export type ScriptedReply = Said | { status: number; message?: string } | { raw: string } | "hang";

export const call = (name: string, input: unknown = {}): Said => ({ calls: [{ name, input }] });

type Spoken = {
  id: string;
  model: string;
  calls: (Call & { id: string })[];
  text: string;
  input: number;
  output: number;
};

const WIRE_FORMATS: Record<Provider, { path: string; reply(spoken: Spoken): unknown }> = {
  anthropic: {
    path: "/v1/messages",
    reply: ({ id, model, calls, text, input, output }) => ({
      id: `msg_${id}`,
      type: "message",
      role: "assistant",
      model,
      content: [...(text ? [{ type: "text", text }] : []), ...calls.map((used) => ({ type: "tool_use", ...used }))],
      stop_reason: calls.length > 0 ? "tool_use" : "end_turn",
      stop_sequence: null,
      usage: { input_tokens: input, output_tokens: output },
    }),
  },
  openai: {
    path: "/v1/responses",
    reply: ({ id, model, calls, text, input, output }) => ({
      id: `resp_${id}`,
      object: "response",
      created_at: 1,
      status: "completed",
      model,
      output: [
        ...(text
          ? [{ type: "message", id, role: "assistant", content: [{ type: "output_text", text, annotations: [] }] }]
          : []),
        ...calls.map((used) => ({
          type: "function_call",
          id: `fc_${used.id}`,
          call_id: used.id,
          name: used.name,
          arguments: JSON.stringify(used.input),
          status: "completed",
        })),
      ],
      usage: { input_tokens: input, output_tokens: output, total_tokens: input + output },
    }),
  },
  compatible: {
    path: "/v1/chat/completions",
    reply: ({ id, model, calls, text, input, output }) => ({
      id: `chatcmpl-${id}`,
      object: "chat.completion",
      created: 1,
      model,
      choices: [
        {
          index: 0,
          finish_reason: calls.length > 0 ? "tool_calls" : "stop",
          message: {
            role: "assistant",
            content: text || null,
            tool_calls: calls.map((used) => ({
              id: used.id,
              type: "function",
              function: { name: used.name, arguments: JSON.stringify(used.input) },
            })),
          },
        },
      ],
      usage: { prompt_tokens: input, completion_tokens: output, total_tokens: input + output },
    }),
  },
};

type Named = { name?: string; function?: { name: string } };
const nameOf = (named: Named | undefined) => named?.function?.name ?? named?.name ?? null;

const THINKING_TOKENS = 3000;

/** Anthropic's newest models refuse a forced tool, and always think first, out of the reply's own tokens. */
function asNewestAnthropic(model: string, choice: { type: string } | undefined, maxTokens: number) {
  if (choice?.type === "tool" || choice?.type === "any") {
    const error = { type: "invalid_request_error", message: "Forced tool use is not supported for this model." };
    return { status: 400, body: { type: "error", error } };
  }
  if (maxTokens > THINKING_TOKENS) return null;
  const empty = WIRE_FORMATS.anthropic.reply({ id: "0", model, calls: [], text: "", input: 100, output: maxTokens });
  const content = [{ type: "thinking", thinking: "", signature: "signed" }];
  return { status: 200, body: { ...(empty as object), content, stop_reason: "max_tokens" } };
}

/** A model on loopback that answers as `script` says, in one provider's wire format. It costs $1 in and $5 out a million. */
export async function startScriptedModel(
  provider: Provider,
  script: (ask: ModelAsk, place: number) => ScriptedReply,
  name = "scripted",
) {
  const asks: ModelAsk[] = [];
  const server = await startServer(async (request, response) => {
    const send = (status: number, body: string) =>
      response.writeHead(status, { "content-type": "application/json", "retry-after-ms": "1" }).end(body);
    if (request.url !== WIRE_FORMATS[provider].path) return send(404, "{}");
    const body = await text(request);
    const { model, tools = [], tool_choice, temperature, max_tokens } = JSON.parse(body);
    const strict = provider === "anthropic" && asNewestAnthropic(model, tool_choice, max_tokens);
    if (strict) return send(strict.status, JSON.stringify(strict.body));
    const forced = nameOf(tool_choice) ?? /calling the tool \\"(\w+)/.exec(body)?.[1] ?? null;
    const key = String(request.headers["x-api-key"] ?? request.headers.authorization).replace("Bearer ", "");
    const ask = { model, tools: tools.map(nameOf), forced, temperature, body, key };
    const id = String(asks.push(ask));
    const reply = script(ask, asks.length - 1);
    if (reply === "hang") return;
    if ("raw" in reply) return send(200, reply.raw);
    if ("status" in reply) {
      const error = { type: "api_error", message: reply.message ?? "Scripted error" };
      return send(reply.status, JSON.stringify({ type: "error", error }));
    }
    const [input, output] = reply.tokens ?? [100, 20];
    const calls = (reply.calls ?? []).map((used, place) => ({ input: {}, ...used, id: `call_${id}_${place}` }));
    const spoken = { id, model, calls, text: reply.text ?? "", input, output };
    send(200, JSON.stringify(WIRE_FORMATS[provider].reply(spoken)));
  });
  const variables = {
    MODELS: `${provider}/${name}`,
    MODEL_PRICES: "1/5",
    [`${provider.toUpperCase()}_BASE_URL`]: `${server.origin}/v1`,
    [`${provider.toUpperCase()}_API_KEY`]: "scripted-key",
  };
  return { asks, variables, models: parseModelSettings(variables), close: server.close };
}
