import { mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { createLog } from "@/lib/service/log";
import { parseSettings } from "@/lib/service/settings/parse";
import { environmentSchema } from "@/lib/service/settings/schema";

const DATA_DIR = mkdtempSync(join(tmpdir(), "settings-"));
afterAll(() => rmSync(DATA_DIR, { recursive: true }));
afterEach(() => vi.unstubAllEnvs());

const PUBLIC = {
  APP_URL: "https://shopper.example/",
  DATABASE_URL: "postgresql://db.example/shopper",
  AUTH_SECRET: "x".repeat(32),
  SMTP_URL: "smtps://mail.example",
  MAIL_FROM: "no-reply@shopper.example",
  OPERATOR_NAME: "Example Ltd",
  OPERATOR_CONTACT: "help@shopper.example",
  OPERATOR_EMAILS: "One@Shopper.example, two@shopper.example",
};

test("nothing is needed locally, and the secret made for it is private and kept", () => {
  const first = parseSettings({ DATA_DIR, DATABASE_URL: "" });
  expect(first).toMatchObject({
    APP_URL: "http://localhost:3000",
    local: true,
    RUN_HOST: "worker",
    SCANS_PER_HOUR: 10,
  });
  expect(parseSettings({ DATA_DIR }).AUTH_SECRET).toBe(first.AUTH_SECRET);
  if (process.platform !== "win32") expect(statSync(join(DATA_DIR, "auth-secret")).mode & 0o077).toBe(0);
});

test("the port and a loopback APP_URL follow each other", () => {
  expect(parseSettings({ DATA_DIR, PORT: "4000" }).APP_URL).toBe("http://localhost:4000");
  expect(parseSettings({ DATA_DIR, APP_URL: "http://127.0.0.1:4000" }).PORT).toBe(4000);
});

test("a public APP_URL names every missing setting at once", () => {
  const { APP_URL, ...needed } = PUBLIC;
  for (const name of Object.keys(needed)) expect(() => parseSettings({ APP_URL })).toThrow(`${name} is needed`);
  expect(parseSettings(PUBLIC)).toMatchObject({
    APP_URL: "https://shopper.example",
    local: false,
    OPERATOR_EMAILS: ["one@shopper.example", "two@shopper.example"],
  });
});

test("a name that only starts like a loopback address is public", () => {
  expect(parseSettings({ ...PUBLIC, APP_URL: "https://127.shopper.example" }).local).toBe(false);
});

test.each([
  [{ PORT: "eighty" }, "PORT: must be a whole number"],
  [{ APP_URL: "shopper.example" }, "APP_URL: must be an address"],
  [{ APP_URL: "http://localhost/shop" }, "APP_URL: must have no path"],
  [{ DATABASE_URL: "mysql://db.example" }, "DATABASE_URL: must be an address such as postgresql://"],
  [{ AUTH_SECRET: "short" }, "AUTH_SECRET: must be 32 characters"],
  [{ OWN_STORES: "shop.example,not a host" }, '"not a host" is not a host'],
  [{ TRUSTED_PROXIES: "10.0.0.0/8,proxy" }, "TRUSTED_PROXIES: must list IP addresses"],
  [{ STRIPE_API_URL: "https://stripe.example" }, "STRIPE_API_URL: must be on loopback"],
  [{ STRIPE_SECRET_KEY: "sk_test_1" }, "STRIPE_WEBHOOK_SECRET is needed"],
  [{ S3_URL: "https://s3.example/bucket" }, "S3_ACCESS_KEY_ID is needed"],
  [{ VERCEL: "1" }, "CRON_SECRET is needed"],
])("%o is refused", (variables, message) => {
  expect(() => parseSettings({ DATA_DIR, ...variables })).toThrow(message);
});

test(".env.example lists every setting that a person sets", () => {
  const example = readFileSync(new URL("../../.env.example", import.meta.url), "utf8");
  const unlisted = Object.keys(environmentSchema.shape).filter((name) => !example.includes(`# ${name}=`));
  expect(unlisted).toEqual(["DEMO_STORES"]);
});

test("a log line is JSON with the run's id, and holds no secret", () => {
  vi.stubEnv("STRIPE_SECRET_KEY", "sk_test_do_not_print");
  const lines = [];
  const err = new Error("Bad key sk_test_do_not_print for postgresql://app:hunter2@db.example/shopper");
  Object.assign(err, { request: { cookie: "session=abc" } });
  createLog({ write: (line) => lines.push(line) }, "info").error({ err, runId: "r1" }, "Failed");

  expect(JSON.parse(lines[0])).toMatchObject({ level: "error", runId: "r1", msg: "Failed" });
  expect(lines[0]).toContain("postgresql://app:[hidden]@db.example");
  expect(lines[0]).not.toMatch(/do_not_print|hunter2|session=abc/);
});
