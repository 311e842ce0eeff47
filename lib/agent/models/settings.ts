import { z } from "zod";

const PROVIDERS = {
  anthropic: { key: "ANTHROPIC_API_KEY", url: "ANTHROPIC_BASE_URL", defaultUrl: "https://api.anthropic.com/v1" },
  openai: { key: "OPENAI_API_KEY", url: "OPENAI_BASE_URL", defaultUrl: "https://api.openai.com/v1" },
  compatible: { key: "COMPATIBLE_API_KEY", url: "COMPATIBLE_BASE_URL", defaultUrl: null },
} as const;
export type Provider = keyof typeof PROVIDERS;

export interface ModelSettings {
  /** `provider/name`, as reports show it. */
  label: string;
  provider: Provider;
  name: string;
  baseUrl: string;
  apiKey: string | undefined;
  usdPerMillionTokens: { input: number; output: number };
}

type Variables = Record<string, string | undefined>;

const modelSchema = z
  .string()
  .regex(
    /^(anthropic|openai|compatible)\/\S+$/,
    "must list entries such as anthropic/NAME, openai/NAME or compatible/NAME",
  );
const priceSchema = z
  .string("must give a price for each of MODELS")
  .regex(/^\d+(\.\d+)?\/\d+(\.\d+)?$/, "must list US dollars per million tokens as input/output, such as 3/15");
const urlSchema = z.url({ protocol: /^https?$/, error: "must be an address such as http://localhost:11434/v1" });
const keySchema = z
  .string("is needed for a model that MODELS names")
  .regex(/^[!-~]+$/, "must be a key, with no spaces");

function entriesOf(list: string | undefined): string[] {
  return (list ?? "").split(",").flatMap((entry) => entry.trim() || []);
}

/**
 * The models that `MODELS` names, in its order. A provider's key alone turns none on, so that a key kept for other work
 * is never spent. Throws one error that names every setting that is wrong.
 */
export function parseModelSettings(variables: Variables): ModelSettings[] {
  const faults = new Set<string>();
  const checked = (name: string, schema: z.ZodType<string>, value: string | null | undefined): string => {
    const parsed = schema.safeParse(value);
    if (!parsed.success) faults.add(`${name}: ${parsed.error.issues[0]?.message}`);
    return parsed.data ?? "";
  };
  const [labels, prices] = [entriesOf(variables.MODELS), entriesOf(variables.MODEL_PRICES)];
  const models = labels.flatMap((label, place): ModelSettings[] => {
    if (!checked("MODELS", modelSchema, label)) return [];
    const provider = label.slice(0, label.indexOf("/")) as Provider;
    const { key, url, defaultUrl } = PROVIDERS[provider];
    const [input = 0, output = 0] = checked("MODEL_PRICES", priceSchema, prices[place]).split("/").map(Number);
    const givenKey = variables[key]?.trim() || undefined;
    const apiKey = provider === "compatible" && !givenKey ? undefined : checked(key, keySchema, givenKey);
    const baseUrl = checked(url, urlSchema, variables[url]?.trim() || defaultUrl);
    const name = label.slice(provider.length + 1);
    return [{ label, provider, name, baseUrl, apiKey, usdPerMillionTokens: { input, output } }];
  });
  if (new Set(labels).size < labels.length) faults.add("MODELS: names a model twice");
  if (faults.size > 0) throw new Error(`The model settings need mending:\n  ${[...faults].join("\n  ")}`);
  return models;
}
