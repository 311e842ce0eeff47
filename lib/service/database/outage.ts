import { z } from "zod";

const adapterErrorSchema = z.object({
  meta: z.object({
    driverAdapterError: z.object({ cause: z.object({ kind: z.string(), originalCode: z.string().optional() }) }),
  }),
});

const UNREACHABLE = /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TooManyConnections|TlsConnectionError)$/;
/** By SQLSTATE: no connection, no room, shutting down, a bad disk, a standby, closed, a deadlock, left idle. */
const PASSING_STATE = /^(08...|53...|57P0.|58030|25006|55000|40P01|25P03)$/;
/** Prisma's, for a transaction that waited or took too long. */
const TRANSACTION_TIMEOUT = /Unable to start a transaction in the given time|expired transaction/;
/** The `pg` driver gives these no code. */
const DRIVER_FAILURE =
  /^(Connection terminated|timeout exceeded when trying to connect|Query read timeout|Client has encountered a connection error)/;

/** Whether the database is down, full or too busy, as opposed to a query being wrong. */
export function isDatabaseOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const cause = adapterErrorSchema.safeParse(error).data?.meta.driverAdapterError.cause;
  if (cause) return UNREACHABLE.test(cause.kind) || PASSING_STATE.test(cause.originalCode ?? "");
  return DRIVER_FAILURE.test(error.message) || TRANSACTION_TIMEOUT.test(error.message);
}
