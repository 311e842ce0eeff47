import { type DestinationStream, type Logger, pino } from "pino";

export const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

const SECRET_SETTING = /SECRET|PASSWORD|TOKEN|_KEY$/;
const SHORTEST_SECRET = 8;
const URL_PASSWORD = /(\b[a-z][a-z0-9+]{1,15}:\/\/[^\s:/@"]{0,200}:)[^\s@/"]{1,500}@/gi;

/** Error messages from libraries quote connection strings and keys, so every line is searched for ours. */
function withoutSecrets(line: string): string {
  const secrets = Object.entries(process.env).flatMap(([name, value]) =>
    SECRET_SETTING.test(name) && value !== undefined && value.length >= SHORTEST_SECRET ? [value] : [],
  );
  return secrets
    .reduce((text, secret) => text.replaceAll(secret, "[hidden]"), line)
    .replace(URL_PASSWORD, "$1[hidden]@");
}

/** An error's other properties can hold whole requests and rows. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const cause = error.cause instanceof Error ? error.cause.message : undefined;
  return { type: error.name, message: error.message, cause, stack: error.stack };
}

export function createLog(destination?: DestinationStream, level = process.env.LOG_LEVEL): Logger {
  return pino(
    {
      level: LOG_LEVELS.find((known) => known === level) ?? "info",
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
      hooks: { streamWrite: withoutSecrets },
    },
    destination,
  );
}

/** One JSON object a line, on stdout. */
export const log: Logger = createLog(process.stdout);
