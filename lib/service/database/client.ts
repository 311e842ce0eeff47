import { PrismaPg } from "@prisma/adapter-pg";
import type pg from "pg";
import { log } from "@/lib/service/log";
import { dropProcessWide, processWide } from "@/lib/service/process-wide";
import { SECOND } from "@/lib/service/time";
import { Prisma, PrismaClient } from "./generated/client";
import { pool } from "./pool";

export type Transaction = Prisma.TransactionClient;
export type Queryable = Transaction | PrismaClient;

type CommitTask = () => Promise<void>;

/** The database's clock, which all instances share, in the zone that Prisma's timestamps are kept in. */
export const DATABASE_NOW = Prisma.sql`(now() AT TIME ZONE 'UTC')`;

export function db(): PrismaClient {
  return processWide("prisma", () => new PrismaClient({ adapter: new PrismaPg(pool()), errorFormat: "minimal" }));
}

function commitTasks(): WeakMap<Transaction, CommitTask[]> {
  return processWide("commit-tasks", () => new WeakMap());
}

/** Keep `work` short and use only `tx` in it: the embedded database serves one transaction at a time. */
export async function transaction<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
  const tasks: CommitTask[] = [];
  const result = await db().$transaction(
    (tx) => {
      commitTasks().set(tx, tasks);
      return work(tx);
    },
    { maxWait: 30 * SECOND, timeout: 30 * SECOND },
  );
  await Promise.all(tasks.map((task) => task().catch((err) => log.warn({ err }, "A task after a commit failed"))));
  return result;
}

/** Runs `task` once the transaction has committed. Its failure is logged, and undoes nothing. */
export function afterCommit(tx: Transaction, task: CommitTask): void {
  const tasks = commitTasks().get(tx);
  if (!tasks) throw new Error("afterCommit needs a transaction begun by transaction().");
  tasks.push(task);
}

/** Makes other transactions that ask for the same key wait until this one ends. */
export async function lock(tx: Transaction, key: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${key}, 0))`;
}

export async function closeDatabase(): Promise<void> {
  await dropProcessWide<PrismaClient>("prisma")?.$disconnect();
  await dropProcessWide<pg.Pool>("pool")?.end();
}
