import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pg from "pg";
import { eventually, findProgram, freePort, skipsWithout } from "./programs";

const DEBIAN_FOLDER = "/usr/lib/postgresql";
const debianFolders = existsSync(DEBIAN_FOLDER)
  ? readdirSync(DEBIAN_FOLDER).map((version) => join(DEBIAN_FOLDER, version, "bin"))
  : [];

export function postgresProgram(name) {
  return findProgram(name, debianFolders);
}

export function lacksPostgres() {
  return skipsWithout("PostgreSQL", postgresProgram("initdb"));
}

/** PostgreSQL and PgBouncer refuse to run as root. Gives the spawn options, and a temporary folder that they can write. */
export function unprivilegedHome(prefix) {
  const folder = mkdtempSync(join(tmpdir(), prefix));
  if (process.getuid?.() !== 0) return { cwd: folder };
  const id = (flag) => Number(execFileSync("id", [flag, "postgres"], { encoding: "utf8" }));
  chownSync(folder, id("-u"), id("-g"));
  return { cwd: folder, uid: id("-u"), gid: id("-g") };
}

export async function query(url, text, values) {
  const client = new pg.Client(url);
  client.on("error", () => {});
  await client.connect();
  return client.query(text, values).finally(() => client.end());
}

/** A cluster of its own on loopback. Tests run it without fsync; benchmarks ask for the real thing. */
export async function startPostgres({ durable = false } = {}) {
  const home = unprivilegedHome("postgres-");
  const port = await freePort();
  const url = `postgresql://postgres@127.0.0.1:${port}/postgres`;
  const initArguments = ["-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"];
  execFileSync(postgresProgram("initdb"), initArguments, { ...home, stdio: "pipe" });
  // A zone other than UTC shows up any query that depends on it.
  const options = {
    port,
    listen_addresses: "127.0.0.1",
    unix_socket_directories: "",
    fsync: durable,
    timezone: "Asia/Tokyo",
  };
  const flags = Object.entries(options).flatMap(([name, value]) => ["-c", `${name}=${value}`]);

  let server = null;
  async function start() {
    server = spawn(postgresProgram("postgres"), ["-D", "data", ...flags], { ...home, stdio: "ignore" });
    await eventually(() => query(url, "SELECT 1"));
  }
  /** An immediate shutdown: the next start has to recover, as after a crash. */
  async function stop() {
    if (server.kill("SIGQUIT")) await once(server, "exit");
  }
  function remove() {
    server.kill("SIGQUIT");
    rmSync(home.cwd, { recursive: true, force: true, maxRetries: 5 });
    process.off("exit", remove);
  }
  process.once("exit", remove);
  await start();
  return { url, start, stop, close: () => stop().then(remove) };
}
