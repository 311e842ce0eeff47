import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { z } from "zod";
import { parseOwnStores } from "@/lib/consent/own-stores";
import { SIGNING_KEY_FORM, SIGNING_KEY_USAGE } from "@/lib/net/signing-key";
import { messageOf } from "@/lib/service/errors";
import { LOG_LEVELS } from "@/lib/service/log";

export function isLoopbackHost(hostname: string): boolean {
  return hostname === "localhost" || hostname === "[::1]" || (isIP(hostname) === 4 && hostname.startsWith("127."));
}

function list<Item extends z.ZodType<unknown, string>>(item: Item): z.ZodType<z.output<Item>[], string | undefined> {
  return z
    .string()
    .default("")
    .transform((text) => text.split(",").flatMap((entry) => entry.trim() || []))
    .pipe(z.array(item));
}

function count(fallback: number, least = 1): z.ZodType<number> {
  const error = `must be a whole number, ${least} or more`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).default(fallback);
}

function address(protocol: RegExp, example: string): z.ZodURL {
  return z.url({ protocol, abort: true, error: `must be an address such as ${example}` });
}

const webAddress = address(/^https?$/, "https://host.example");
const origin = webAddress
  .refine((url) => new URL(url).href === `${new URL(url).origin}/`, "must have no path, query or password")
  .transform((url) => new URL(url).origin);
const secret = z.string().min(32, "must be 32 characters or more; try `openssl rand -hex 32`");
const price = z.coerce.number({ error: "must be an amount such as 49" }).positive("must be above 0");

const ownStores = z
  .string()
  .optional()
  .transform((text, context) => {
    try {
      return parseOwnStores(text);
    } catch (error) {
      context.addIssue({ code: "custom", message: messageOf(error) });
      return z.NEVER;
    }
  });

const network = z
  .string()
  .refine((entry) => ipaddr.isValid(entry) || ipaddr.isValidCIDR(entry), "must list IP addresses or CIDR ranges");

const dnsServer = z
  .string()
  .refine(
    (entry) => isIP(entry) > 0 || isIP(entry.replace(/:\d+$/, "").replace(/^\[(.*)\]$/, "$1")) > 0,
    "must list IP addresses, each with an optional port",
  );

/** Each of these is described in `.env.example`. */
export const environmentSchema = z.object({
  PORT: count(3000).refine((port) => port <= 65_535, "must be 65535 or less"),
  APP_URL: origin.optional(),
  AUTH_SECRET: secret.optional(),
  SIGNING_KEY: z.string().trim().regex(SIGNING_KEY_FORM, SIGNING_KEY_USAGE).optional(),
  TRUSTED_PROXIES: list(network),
  LOG_LEVEL: z.enum(LOG_LEVELS).default("info"),

  DATA_DIR: z.string().default(".data"),
  DATABASE_URL: address(/^postgres(ql)?$/, "postgresql://user:password@host/database").optional(),
  DATABASE_POOL_SIZE: count(10),
  S3_URL: webAddress.optional(),
  S3_REGION: z.string().default("us-east-1"),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),

  OPERATOR_NAME: z.string().default("The operator of this service"),
  OPERATOR_CONTACT: z.string().default("operator@localhost"),
  OPERATOR_EMAILS: list(
    z
      .string()
      .toLowerCase()
      .regex(/^[^\s@]+@[^\s@]+$/, "must list e-mail addresses"),
  ),
  OWN_STORES: ownStores,
  DEMO_STORES: list(webAddress),

  SMTP_URL: address(/^smtps?$/, "smtps://user:password@mail.example:465").optional(),
  MAIL_FROM: z.string().default("AI Store Shopper <no-reply@localhost>"),
  DNS_SERVERS: list(dnsServer),

  STRIPE_SECRET_KEY: z.string().optional(),
  STRIPE_WEBHOOK_SECRET: z.string().optional(),
  STRIPE_API_URL: origin.refine((url) => isLoopbackHost(new URL(url).hostname), "must be on loopback").optional(),
  PRICE_WALK: price.default(49),
  PRICE_DEEP: price.default(149),
  PRICE_WATCH: price.default(29),
  PRICE_CURRENCY: z
    .string()
    .toLowerCase()
    .regex(/^[a-z]{3}$/, "must be a three-letter code such as usd")
    .default("usd"),

  SCANS_PER_HOUR: count(10),
  SIGN_IN_MAILS_PER_HOUR: count(5),
  API_KEY_REQUESTS_PER_HOUR: count(1000),

  RUN_HOST: z.enum(["worker", "function"]).optional(),
  CRON_SECRET: secret.optional(),
  FUNCTION_SECONDS: count(300, 10),
  WORKER_SCANS: count(8, 0),
  WORKER_BROWSERS: count(2, 0),
  WATCH_CONFIRM_SECONDS: count(30, 0).refine((seconds) => seconds <= 60, "must be 60 or less"),
  LEASE_SECONDS: count(30, 2),
  SHUTDOWN_SECONDS: count(20, 0),
  CHROMIUM_PATH: z.string().optional(),
});
export type Environment = z.output<typeof environmentSchema>;
