import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { query, unprivilegedHome } from "./postgres";
import { eventually, findProgram, freePort, skipsWithout } from "./programs";

export function lacksPgbouncer() {
  return skipsWithout("PgBouncer", findProgram("pgbouncer"));
}

/** Pools by transaction over two connections, and wipes each after use, so that nothing can lean on a session. */
export async function startPgbouncer(databaseUrl) {
  const target = new URL(databaseUrl);
  const home = unprivilegedHome("pgbouncer-");
  const port = await freePort();
  const config = `[databases]
pooled = host=127.0.0.1 port=${target.port} dbname=${target.pathname.slice(1)} user=postgres
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 2
server_reset_query = DISCARD ALL
server_reset_query_always = 1
`;
  writeFileSync(join(home.cwd, "pgbouncer.ini"), config);
  const server = spawn(findProgram("pgbouncer"), ["pgbouncer.ini"], { ...home, stdio: "ignore" });
  const url = `postgresql://postgres@127.0.0.1:${port}/pooled`;
  await eventually(() => query(url, "SELECT 1"));
  return {
    url,
    async close() {
      if (server.kill("SIGKILL")) await once(server, "exit");
      rmSync(home.cwd, { recursive: true, force: true });
    },
  };
}
