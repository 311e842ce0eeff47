import { z } from "zod";
import { type TestOrderRequest, testOrderRequestSchema } from "@/lib/run/test-order-request";
import { db } from "@/lib/service/database/client";
import { jsonObjectSchema } from "@/lib/service/runs/create";
import { seal, unseal } from "@/lib/service/security/secrets";

const PURPOSE = "test-order-code";

/** The first release stored `code` itself. */
const storedSchema = testOrderRequestSchema.extend({ sealedCode: z.string().optional() });
export type StoredTestOrder = z.infer<typeof storedSchema>;

/** The owner's code makes a product free, so it is kept as a password is. */
export function sealTestOrder({ productUrl, code }: TestOrderRequest): StoredTestOrder {
  return { productUrl, ...(code && { sealedCode: seal(code, PURPOSE) }) };
}

/** The test order in an order's or a run's stored options. */
export function openTestOrder(options: unknown): TestOrderRequest | undefined {
  const { testOrder } = z.object({ testOrder: storedSchema.optional() }).parse(options);
  if (!testOrder) return undefined;
  const code = testOrder.sealedCode ? unseal(testOrder.sealedCode, PURPOSE) : testOrder.code;
  return { productUrl: testOrder.productUrl, ...(code && { code }) };
}

function withSealedCode(options: unknown): z.infer<typeof jsonObjectSchema> {
  const testOrder = openTestOrder(options);
  return jsonObjectSchema.parse({
    ...jsonObjectSchema.parse(options),
    ...(testOrder && { testOrder: sealTestOrder(testOrder) }),
  });
}

/** Migrates the codes that the first release stored. It needs `AUTH_SECRET`, so the sweep runs it, and not SQL. */
export async function sealStoredCodes(): Promise<void> {
  type Row = { id: string; options: unknown };
  const inTheClear = '%"code":%';
  const orders = await db().$queryRaw<Row[]>`
    SELECT id, options FROM "Order" WHERE kind = 'deep' AND options::text LIKE ${inTheClear}`;
  const runs = await db().$queryRaw<Row[]>`
    SELECT id, options FROM "Run" WHERE engine = 'deep' AND options::text LIKE ${inTheClear}`;
  for (const { id, options } of orders)
    await db().order.updateMany({ where: { id }, data: { options: withSealedCode(options) } });
  for (const { id, options } of runs)
    await db().run.updateMany({ where: { id }, data: { options: withSealedCode(options) } });
}
