import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import pg from "pg";
import { afterAll, beforeAll, expect, test } from "vitest";
import { serveDatabase } from "@/lib/service/database/embedded/start";
import { readFrames } from "@/lib/service/database/embedded/wire";
import { isLocked, lockFolder } from "@/lib/service/folder-lock";
import { HOUR } from "@/lib/service/time";
import { blankPglite } from "@/tests/support/database";
import { query } from "@/tests/support/postgres";

let database = null;
beforeAll(async () => {
  database = await serveDatabase(await blankPglite(), HOUR);
  await query(database.url, "CREATE TABLE item (id int PRIMARY KEY, writer int, body bytea)");
});
afterAll(() => database.close());

async function connect({ url } = database) {
  const client = new pg.Client(url).on("error", () => {});
  await client.connect();
  return client;
}

async function writerOf(id) {
  return (await query(database.url, "SELECT writer FROM item WHERE id = $1", [id])).rows[0]?.writer;
}

test("of many transactions that insert one key at once, exactly one is told that it did", async () => {
  const clients = await Promise.all(Array.from({ length: 6 }, connect));
  async function insert(client, id, writer) {
    await client.query("BEGIN");
    return client.query("INSERT INTO item VALUES ($1, $2)", [id, writer]).then(
      () => client.query("COMMIT").then(() => [writer]),
      (error) => client.query("ROLLBACK").then(() => (error.code === "23505" ? [] : Promise.reject(error))),
    );
  }
  for (let id = 0; id < 10; id++) {
    const winners = await Promise.all(clients.map((client, writer) => insert(client, id, writer)));
    expect(winners.flat()).toEqual([await writerOf(id)]);
  }
  await Promise.all(clients.map((client) => client.end()));
});

test("a client that vanishes in a transaction is rolled back and holds nobody up", async () => {
  const vanishing = await connect();
  await vanishing.query("BEGIN; INSERT INTO item VALUES (100, 1)");
  vanishing.connection.stream.destroy();
  expect(await writerOf(100)).toBeUndefined();
});

test("so is one that sits idle in it", async ({ onTestFinished }) => {
  const impatient = await serveDatabase(await blankPglite(), 200);
  onTestFinished(impatient.close);
  const idle = await connect(impatient);
  await idle.query("BEGIN; CREATE TABLE unfinished ()");
  expect((await query(impatient.url, "SELECT to_regclass('unfinished') AS found")).rows).toEqual([{ found: null }]);
  await expect(idle.query("COMMIT")).rejects.toThrow();
});

test("an error leaves the connection usable, and megabytes come back whole", async () => {
  const client = await connect();
  await expect(client.query("SELECT 1 / $1::int", [0])).rejects.toThrow("division by zero");
  const body = Buffer.alloc(6_000_000, "photograph");
  await client.query("INSERT INTO item VALUES (200, 1, $1)", [body]);
  expect((await client.query("SELECT body FROM item WHERE id = 200")).rows[0].body.equals(body)).toBe(true);
  await client.end();
});

test("another local user, who lacks the password, is shut out", async () => {
  const guess = Object.assign(new URL(database.url), { password: "postgres" });
  await expect(query(guess.href, "SELECT 1")).rejects.toThrow("password authentication failed");
});

test("messages are the same however the bytes are cut up", async () => {
  const framed = (type, body) => Buffer.concat([Buffer.from(type), Buffer.from([0, 0, 0, body.length + 4]), body]);
  const bodies = fc.array(fc.uint8Array({ maxLength: 40 }), { maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(bodies, fc.integer({ min: 1, max: 30 }), async (list, size) => {
      const sent = [framed("", Buffer.from("hello")), ...list.map((body) => framed("Q", body))];
      const bytes = Buffer.concat(sent);
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      const read = [];
      for await (const frame of readFrames(chunks)) read.push(frame);
      expect(read).toEqual(sent);
    }),
  );
});

test("a folder's lock is given to the next only when its holder lets go", async ({ onTestFinished }) => {
  const folder = mkdtempSync(join(tmpdir(), "lock-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const first = await lockFolder(folder);
  await expect(lockFolder(folder, 200)).rejects.toThrow(`Another process is using ${folder}`);
  const waiting = lockFolder(folder);
  first.close();
  (await waiting).close();
  expect(await isLocked(folder)).toBe(false);
});
