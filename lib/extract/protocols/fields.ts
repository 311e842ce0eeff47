import { z } from "zod";

export const text = z.string();
export const anyObject = z.looseObject({});
export const dateVersion = text.regex(/^\d{4}-\d{2}-\d{2}$/, "expected a date as YYYY-MM-DD");
export const uri = text.regex(/^[a-z][a-z\d+.-]*:\S+$/i, "expected an absolute address");
export const dateTime = text.regex(
  /^\d{4}-\d{2}-\d{2}[T ]\d{2}:\d{2}:\d{2}(\.\d+)?(Z|[+-]\d{2}(:?\d{2})?)$/i,
  "expected a date and time with its zone",
);
export const amount = z.int().min(0);

/** An object that must have the first members and may have the second, and any others. */
export function members<Must extends z.ZodRawShape>(
  must: Must,
  may: z.ZodRawShape = {},
): z.ZodObject<Must, z.core.$loose> {
  return z.looseObject({ ...z.object(may).partial().shape, ...must });
}

/** Like `members`, but no other is allowed. */
export function onlyMembers<Must extends z.ZodRawShape>(
  must: Must,
  may: z.ZodRawShape = {},
): z.ZodObject<Must, z.core.$strict> {
  return z.strictObject(members(must, may).shape);
}

export function each(schema: z.ZodType, ...names: string[]): z.ZodRawShape {
  return Object.fromEntries(names.map((name) => [name, schema]));
}

export function distinct(item: z.ZodType): z.ZodType {
  return z.array(item).refine((items) => new Set(items).size === items.length, "expected no repeats");
}

/** Each way in which a document breaks a schema, such as "totals[0].amount is missing". */
export function breaches(schema: z.ZodType, document: unknown): string[] {
  const checked = schema.safeParse(document, { reportInput: true });
  return (checked.error?.issues ?? []).map(({ path, message, input }) => {
    const place = z.core.toDotPath(path) || "the document";
    return input === undefined ? `${place} is missing` : `${place}: ${message.replace(/^Invalid \w+: /, "")}`;
  });
}
