import type { LanguageModel } from "ai";
import type { ModelSettings } from "./settings";

/** Only the provider in use is loaded. */
export async function languageModel({ provider, name, baseUrl, apiKey }: ModelSettings): Promise<LanguageModel> {
  const access = { baseURL: baseUrl, apiKey };
  if (provider === "anthropic") return (await import("@ai-sdk/anthropic")).createAnthropic(access)(name);
  if (provider === "openai") return (await import("@ai-sdk/openai")).createOpenAI(access).responses(name);
  return (await import("@ai-sdk/openai-compatible")).createOpenAICompatible({ ...access, name: provider })(name);
}
