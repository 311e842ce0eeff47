export type ReceivedHeaders = Record<string, string | string[] | undefined>;

/** A response's headers as evidence keeps them. A cookie's value may be a session, so only its name stays. */
export function savedHeaders(headers: ReceivedHeaders): Record<string, string> {
  const entries = Object.entries(headers).map(([written, value]): [string, string] => {
    const name = written.toLowerCase();
    const values = [value ?? []].flat();
    return [name, (name === "set-cookie" ? cookieNames(values) : values).join(", ")];
  });
  return Object.fromEntries(entries);
}

/** A browser reports several cookies as the lines of one value. */
function cookieNames(values: string[]): string[] {
  return values.flatMap((value) => value.split("\n")).map((cookie) => /^([^=;]*)=/.exec(cookie)?.[1]?.trim() ?? "");
}
