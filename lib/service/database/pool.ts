import pg from "pg";
import { log } from "@/lib/service/log";
import { processWide } from "@/lib/service/process-wide";
import { settings } from "@/lib/service/settings";
import { SECOND } from "@/lib/service/time";

function openPool(): pg.Pool {
  const { DATABASE_URL, DATABASE_POOL_SIZE } = settings();
  if (!DATABASE_URL) throw new Error("DATABASE_URL is not set. Only `npm start` can serve the embedded database.");
  const opened = new pg.Pool({
    connectionString: DATABASE_URL,
    max: DATABASE_POOL_SIZE,
    connectionTimeoutMillis: 20 * SECOND,
    // After a failover the old server may never answer. This limit is the driver's own, so a pooling proxy allows it.
    query_timeout: 60 * SECOND,
    keepAlive: true,
  });
  // A connection that breaks emits an error, which would end the process if nothing listened.
  opened.on("error", (err) => log.warn({ err }, "An idle database connection broke"));
  opened.on("connect", (client) => client.on("error", () => {}));
  return opened;
}

/** The connections that Prisma and the queue share. Nothing may rely on a connection's own state. */
export function pool(): pg.Pool {
  return processWide("pool", openPool);
}
