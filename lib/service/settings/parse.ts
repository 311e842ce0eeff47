import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type ModelSettings, parseModelSettings } from "@/lib/agent/models/settings";
import { parseOwnStores } from "@/lib/consent/own-stores";
import { type NetworkProfile, parseNetworkProfile } from "@/lib/net/network-profile";
import { type Environment, environmentSchema, isLoopbackHost } from "./schema";

export type Variables = Record<string, string | undefined>;

export interface Settings extends Environment {
  APP_URL: string;
  AUTH_SECRET: string;
  RUN_HOST: "worker" | "function";
  /** `APP_URL` is on loopback, so only this machine can reach the app. */
  local: boolean;
  /** Empty when audits work by rules alone. */
  models: ModelSettings[];
  networkProfile: NetworkProfile | undefined;
}

const NEEDED_IN_PUBLIC = [
  "DATABASE_URL",
  "AUTH_SECRET",
  "SMTP_URL",
  "MAIL_FROM",
  "OPERATOR_NAME",
  "OPERATOR_CONTACT",
  "OPERATOR_EMAILS",
];

/** The settings that others make necessary, each with its reason. */
function missingSettings(given: Variables): string[] {
  const appUrl = URL.parse(given.APP_URL ?? "");
  const needs: [boolean, string, string[]][] = [
    [appUrl !== null && !isLoopbackHost(appUrl.hostname), "with a public APP_URL", NEEDED_IN_PUBLIC],
    ["STRIPE_SECRET_KEY" in given, "with STRIPE_SECRET_KEY", ["STRIPE_WEBHOOK_SECRET"]],
    ["S3_URL" in given, "with S3_URL", ["S3_ACCESS_KEY_ID", "S3_SECRET_ACCESS_KEY"]],
    [runHost(given) === "function", "when functions execute runs", ["APP_URL", "CRON_SECRET"]],
  ];
  return needs.flatMap(([applies, reason, names]) =>
    applies ? names.filter((name) => !(name in given)).map((name) => `${name} is needed ${reason}`) : [],
  );
}

function runHost(given: Variables): Settings["RUN_HOST"] {
  if (given.RUN_HOST === undefined) return "VERCEL" in given ? "function" : "worker";
  return given.RUN_HOST === "function" ? "function" : "worker";
}

/** Throws one error that names every setting that is wrong or missing. An empty variable counts as unset. */
export function parseSettings(variables: Variables): Settings {
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value?.trim()));
  const parsed = environmentSchema.safeParse(given);
  const wrong = parsed.error?.issues.map((issue) => `${String(issue.path[0])}: ${issue.message}`) ?? [];
  const faults = [...wrong, ...missingSettings(given)];
  if (!parsed.success || faults.length > 0) {
    throw new Error(`The settings need mending (see .env.example):\n${faults.map((line) => `  ${line}`).join("\n")}`);
  }

  const values = parsed.data;
  const APP_URL = values.APP_URL ?? `http://localhost:${values.PORT}`;
  const { hostname, port } = new URL(APP_URL);
  const local = isLoopbackHost(hostname);
  const DATA_DIR = resolve(/* turbopackIgnore: true */ values.DATA_DIR);
  const demoHosts = values.DEMO_STORES.map((url) => new URL(url).host);
  return {
    ...values,
    APP_URL,
    PORT: local && port && !given.PORT ? Number(port) : values.PORT,
    DATA_DIR,
    AUTH_SECRET: values.AUTH_SECRET ?? localSecret(DATA_DIR),
    OWN_STORES: [...values.OWN_STORES, ...parseOwnStores(demoHosts.join(","))],
    RUN_HOST: runHost(given),
    local,
    models: parseModelSettings(given),
    networkProfile: parseNetworkProfile(given),
  };
}

/** A secret for a local run, made once and kept, so that sessions and encrypted values survive a restart. */
function localSecret(dataDir: string): string {
  const path = join(/* turbopackIgnore: true */ dataDir, "auth-secret");
  if (!existsSync(/* turbopackIgnore: true */ path)) {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    writeFileSync(path, randomBytes(32).toString("hex"), { mode: 0o600 });
  }
  return readFileSync(/* turbopackIgnore: true */ path, "utf8").trim();
}
