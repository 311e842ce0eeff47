const request: typeof window.fetch = window.fetch.bind(window);
const LIMIT_MS = 5000;

/** Where a plain load of an address ends, with this visitor's cookies. Null when it fails, or leaves for another site. */
export async function whereLeads(url: string): Promise<string | null> {
  const answer = await request(url, { headers: { accept: "text/html" }, signal: AbortSignal.timeout(LIMIT_MS) }).catch(
    () => null,
  );
  return answer?.ok ? answer.url : null;
}
