import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { lockFolder } from "@/lib/service/folder-lock";
import { log } from "@/lib/service/log";
import { SECOND } from "@/lib/service/time";
import { serveClient } from "./serve-client";
import { shareSession } from "./shared-session";

export interface EmbeddedDatabase {
  /** For the `pg` driver. Its password is new at each start, which keeps other local users out. */
  url: string;
  close(): Promise<void>;
}

/** Serves a PGlite on loopback to any number of clients, one transaction at a time. */
export async function serveDatabase(database: PGlite, idleTransactionMs = 15 * SECOND): Promise<EmbeddedDatabase> {
  const options = { session: shareSession(database), password: randomBytes(24).toString("hex"), idleTransactionMs };
  const clients = new Map<Socket, Promise<void>>();
  const server = createServer({ noDelay: true }, (socket) => {
    socket.on("error", () => {});
    const served = serveClient(socket, options)
      .catch((err) => log.debug({ err }, "A client of the embedded database went away"))
      .finally(() => {
        socket.destroySoon();
        clients.delete(socket);
      });
    clients.set(socket, served);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `postgresql://postgres:${options.password}@127.0.0.1:${(server.address() as AddressInfo).port}/postgres`,
    async close() {
      server.close();
      for (const socket of clients.keys()) socket.destroy();
      await Promise.all(clients.values());
      await database.close();
    },
  };
}

/** Made under another name and then moved, so that a first start that is cut short leaves no half-made database. */
async function createDatabase(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  await (await PGlite.create(unfinished)).close();
  renameSync(unfinished, folder);
}

/** Opens the database kept in `dataDir`, creating it if need be. */
export async function startEmbeddedDatabase(dataDir: string): Promise<EmbeddedDatabase> {
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const lock = await lockFolder(dataDir);
  try {
    const folder = join(dataDir, "database");
    if (!existsSync(folder)) await createDatabase(folder);
    const served = await serveDatabase(await PGlite.create(folder));
    return { url: served.url, close: () => served.close().finally(() => lock.close()) };
  } catch (error) {
    lock.close();
    throw error;
  }
}
