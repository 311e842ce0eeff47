import { z } from "zod";

export const DEVICES = ["desktop", "phone"] as const;
export type Device = (typeof DEVICES)[number];

/** Option name to value, as the page names them, in any letter case. */
export type Variant = Record<string, string>;

const MOST_OPTIONS = 8;
const VARIANT_USAGE = 'A variant is written like "Colour=Ink" or "Colour=Ink; Size=M".';

const optionText = z
  .string(VARIANT_USAGE)
  .trim()
  .min(1, VARIANT_USAGE)
  .max(100, "An option's name or value has at most 100 characters.")
  .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), "An option's name or value is one line of text.");

export const deviceSchema = z.enum(DEVICES, 'The device is "desktop" or "phone".');

export const variantSchema = z
  .record(optionText, optionText, VARIANT_USAGE)
  .refine((variant) => Object.keys(variant).length <= MOST_OPTIONS, `A variant has at most ${MOST_OPTIONS} options.`);

/** What sets one journey through a store apart from another, besides its address. */
export const journeyChoiceSchema = z.object({
  device: deviceSchema.optional().describe("Left out, it is a desktop."),
  variant: variantSchema.optional().describe('The variant to buy, such as {"Colour": "Ink"}. Left out, any will do.'),
});
export type JourneyChoice = z.infer<typeof journeyChoiceSchema>;

/** Reads `Colour=Ink; Size=M`. A separator counts only before another name, so `Size=1,5 l` stays whole. */
export function parseVariant(text: string): Variant {
  const sign = text.includes("=") ? "=" : ":";
  const pairs = text.replace(/[\s;,]+$/, "").split(new RegExp(`[;,|\\n](?=[^;,|\\n${sign}]+${sign})`));
  const variant = new Map<string, [string, string]>();
  for (const pair of pairs) {
    const at = pair.indexOf(sign);
    const [name, value] = [pair.slice(0, Math.max(at, 0)).trim(), pair.slice(at + 1).trim()];
    if (!name || !value) throw new Error(VARIANT_USAGE);
    if (variant.has(name.toLowerCase())) throw new Error(`The variant names "${name}" twice.`);
    variant.set(name.toLowerCase(), [name, value]);
  }
  return Object.fromEntries(variant.values());
}

function variantFromText(given: unknown, context: z.RefinementCtx): unknown {
  if (typeof given !== "string") return given ?? undefined;
  try {
    return given.trim() ? parseVariant(given) : undefined;
  } catch (error) {
    context.addIssue({ code: "custom", message: error instanceof Error ? error.message : VARIANT_USAGE });
    return z.NEVER;
  }
}

function deviceFromText(given: unknown): unknown {
  return (typeof given === "string" ? given.trim().toLowerCase() : given) || undefined;
}

/** The same choices as a person types them into a form or a spreadsheet: empty, in any case, the variant as text. */
export const typedJourneySchema = z.object({
  device: z.preprocess(deviceFromText, deviceSchema.optional()).describe("Left out, it is a desktop."),
  variant: z
    .preprocess(variantFromText, variantSchema.optional())
    .describe('The variant to buy: {"Colour": "Ink"}, or the text "Colour=Ink; Size=M". Left out, any will do.'),
});

/** Only what differs from the default, so that equal journeys are stored alike. */
export function journeyChoiceOf({ device, variant }: JourneyChoice): JourneyChoice {
  return {
    ...(device === "phone" && { device }),
    ...(variant && Object.keys(variant).length > 0 && { variant }),
  };
}

export function variantText(variant: Variant = {}): string {
  return Object.entries(variant)
    .map(([name, value]) => `${name}=${value}`)
    .join("; ");
}

/** Equal for two spellings of one choice. */
export function journeyChoiceKey({ device = "desktop", variant = {} }: JourneyChoice): string {
  const options = Object.entries(variant).map((pair) => pair.join("=").toLowerCase());
  return JSON.stringify([device, ...options.sort()]);
}

/** Such as `Phone, Colour=Ink`. */
export function journeyChoiceLabel({ device, variant }: JourneyChoice): string {
  return [device === "phone" ? "Phone" : "Desktop", variantText(variant)].filter(Boolean).join(", ");
}
