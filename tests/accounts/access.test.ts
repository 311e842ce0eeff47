import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { db } from "@/lib/service/database/client";
import { buildFolder } from "@/scripts/support/build-app.mjs";
import { ROOT } from "@/scripts/support/project.mjs";
import { ACTIONS, PAGES, ROUTES } from "./access-table";
import { pagesInSource, routesInSource } from "./app-files";
import { OWNER, PRIVATE, type Servers, seedWorld, startServers, type World } from "./world";

const { encodeReply } = createRequire(import.meta.url)("next/dist/compiled/react-server-dom-webpack/client.edge");

const ROLES = ["visitor", "other", "owner", "operator"];

let servers: Servers;
let world: World;
let seeded: Set<string>;
let tables = [];
let actions = [];

const sql = (text) => db().$queryRawUnsafe(text);
const sqlBlock = (statements) => db().$executeRawUnsafe(`DO $$ BEGIN ${statements.join(";")}; END $$`);

async function storedRows() {
  const rows = await sql(
    tables.map((name) => `SELECT '${name}' || row_to_json(t) AS row FROM "${name}" t`).join(" UNION ALL "),
  );
  return new Set(rows.map(({ row }) => row));
}

/** Puts back the rows that were seeded, which is much quicker than seeding again. */
async function restore(changedRows) {
  const changed = tables.filter((name) => changedRows.some((row) => row.startsWith(`${name}{`)));
  const copies = changed.map((name) => `DELETE FROM "${name}"; INSERT INTO "${name}" SELECT * FROM seeded."${name}"`);
  await sqlBlock(["SET LOCAL session_replication_role = replica", ...copies, 'DELETE FROM "RateLimit"']);
}

const difference = (a, b) => [...a, ...b].filter((row) => !a.has(row) || !b.has(row));

beforeAll(async () => {
  servers = await startServers();
  world = await seedWorld(servers);
  const names = await sql(
    "SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' AND tablename <> 'RateLimit'",
  );
  tables = names.map(({ tablename }) => tablename);
  await sqlBlock(["CREATE SCHEMA seeded", ...tables.map((name) => `CREATE TABLE seeded."${name}" AS TABLE "${name}"`)]);
  seeded = await storedRows();
  const manifest = JSON.parse(readFileSync(join(ROOT, buildFolder(), "server/server-reference-manifest.json"), "utf8"));
  actions = Object.entries(manifest.node).map(([id, action]) => ({ id, ...action }));
}, 600_000);
afterAll(() => servers?.close());

function send(path, role, { headers = {}, ...init } = {}) {
  const cookie = world.members[role]?.cookie ?? "";
  return fetch(servers.app.url + path, { redirect: "manual", headers: { cookie, ...headers }, ...init });
}

/** Anything of the owner's that the caller did not send in the first place. */
function showsPrivate(text, sent) {
  const secrets = [PRIVATE, OWNER, "admin@shop.example", world.store.token, world.share, world.walk.id, world.order.id];
  return secrets.some((secret) => text.includes(secret) && !sent.includes(secret));
}

async function callRoute(name, role, { query: search = {}, json, ...params }, headers = {}) {
  const [method, pattern] = name.split(" ");
  const path = `${pattern.replace(/\[\.*(\w+)\]/g, (_, key) => params[key])}?${new URLSearchParams(search)}`;
  const body = json && JSON.stringify(json);
  const response = await send(path, role, {
    method,
    body,
    headers: { "content-type": "application/json", ...headers },
  });
  const isFile = /^(image|application\/pdf)/.test(response.headers.get("content-type"));
  const sees = showsPrivate(await response.text(), path + body) || isFile;
  const status = response.headers.get("location")?.startsWith("/sign-in?next=") ? "sign-in" : response.status;
  return [status, sees && "sees"];
}

/** Calls a server action as the browser's script does, whether or not any page offers it to this role. */
async function callAction(name, role, fields, headers = {}) {
  const { id, workers } = actions.find(({ exportedName }) => exportedName === name);
  const path =
    Object.keys(workers)[0]
      .replace(/^app|\/page$/g, "")
      .replace(/\[\w+\]/g, "none") || "/";
  const form = new FormData();
  for (const [field, value] of Object.entries(fields)) form.set(field, value);
  const body = await encodeReply([null, form]);
  const response = await send(path, role, { method: "POST", body, headers: { "next-action": id, ...headers } });
  const text = await response.text();
  if (response.headers.has("x-action-redirect") || text.includes('{"ok":true')) return ["done"];
  return [
    text.includes('{"ok":false') ? "refused" : response.status,
    showsPrivate(text, JSON.stringify(fields)) && "sees",
  ];
}

/** Runs a call, and adds to its outcome what became of the stored rows. */
async function observe(prepare, call) {
  const prepared = prepare(world);
  const [input, before] = prepared instanceof Promise ? [await prepared, await storedRows()] : [prepared, seeded];
  const outcome = await call(input);
  const after = await storedRows();
  const changed = difference(before, after);
  const theirs = [world.members.owner.userId, world.store.id, world.walk.id, world.stopToken.split(".")[0]];
  const changesTheirs = changed.some((row) => theirs.some((id) => row.includes(id)));
  if (difference(seeded, after).length > 0) await restore(difference(seeded, after));
  return [...outcome, changed.length > 0 && (changesTheirs ? "changes" : "adds")].filter(Boolean).join(" ");
}

function testTable(rows, call) {
  it.each(rows.map(([name, expected, prepare = () => ({})]) => [name, expected, prepare]))(
    "%s: %s",
    async (name, expected, prepare) => {
      const outcomes = [];
      for (const role of ROLES) outcomes.push(await observe(prepare, (input) => call(name, role, input)));
      expect(outcomes.join(" | ")).toBe(expected);
    },
  );
}

const namesIn = (rows) => [...new Set(rows.map(([name]) => name.split(" ").slice(0, 2).join(" ")))].sort();

describe("as a visitor | another owner | the owner | the operator", () => {
  it("has a row for every page, route and server action", () => {
    expect(namesIn(PAGES)).toEqual(pagesInSource().sort());
    expect(namesIn(ROUTES)).toEqual(routesInSource().sort());
    expect(namesIn(ACTIONS)).toEqual(actions.map(({ exportedName }) => exportedName).sort());
  });

  describe("pages", () => testTable(PAGES, callRoute));
  describe("routes", () => testTable(ROUTES, callRoute));
  describe("actions", () => testTable(ACTIONS, callAction));
});

describe("a request from another site, with the owner's cookie", () => {
  const changing = [
    ...ROUTES.filter(([name]) => !/^GET|mail\/stop/.test(name)).map((row) => [callRoute, ...row]),
    ...ACTIONS.map((row) => [callAction, ...row]),
  ];

  it("changes nothing, by any route or action", async () => {
    for (const [call, name, , prepare = () => ({})] of changing) {
      const outcome = await observe(prepare, (input) => call(name, "owner", input, { "sec-fetch-site": "cross-site" }));
      expect(`${name}: ${outcome}`).toBe(`${name}: 403`);
    }
  });

  it.each([
    [{ origin: "https://other.example" }, "403"],
    [{ origin: "null" }, "403"],
    [{ "sec-fetch-site": "same-site" }, "403"],
    [{ "sec-fetch-site": "same-origin" }, "204 changes"],
  ])("is told by %j: %s", async (headers, outcome) => {
    const remove = (input) => callRoute("DELETE /api/stores/[id]", "owner", input, headers);
    expect(await observe(() => ({ id: world.store.id }), remove)).toBe(outcome);
  });
});

describe("every answer", () => {
  it.each(["/", "/dashboard", "/no-such-page"])(
    "%s has a fresh nonce on each script, and is not cached",
    async (path) => {
      const [first, second] = [await send(path, "owner"), await send(path, "owner")];
      const nonceOf = ({ headers }) => /script-src 'nonce-(\w+)'/.exec(headers.get("content-security-policy"))[1];
      expect(nonceOf(first)).not.toBe(nonceOf(second));
      const scripts = (await first.text()).match(/<script[^>]*>/g);
      expect(scripts.filter((tag) => !tag.includes(`nonce="${nonceOf(first)}"`))).toEqual([]);
      expect(Object.fromEntries(first.headers)).toMatchObject({
        "cache-control": expect.stringContaining("no-store"),
        "x-content-type-options": "nosniff",
        "x-frame-options": "DENY",
        "referrer-policy": "same-origin",
      });
    },
  );

  it("to a nonsensical id is a refusal, never a failure of ours", async () => {
    for (const [name, , prepare] of [...PAGES, ...ROUTES].filter(([name]) => name.includes("[id]"))) {
      const outcome = await observe(prepare, (input) => callRoute(name, "owner", { ...input, id: "%00" }));
      expect(`${name}: ${outcome}`).toMatch(/: 40[04]$/);
    }
  });

  it("keeps the way in and the keys out of the log", () => {
    expect(servers.app.output()).not.toMatch(new RegExp(`open-sesame|${world.key.secret}`));
  });
});
