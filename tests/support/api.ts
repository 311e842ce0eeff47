import { eventually } from "./programs";

/** Starts a free scan as a visitor does, and returns the run's id. */
export async function requestScan(appUrl, url) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${appUrl}/api/scans`, { method: "POST", headers, body: JSON.stringify({ url }) });
  if (response.status !== 202) throw new Error(`The scan was refused: ${await response.text()}`);
  return (await response.json()).id;
}

/** Waits for a run to finish, and returns its document. */
export function awaitDocument(appUrl, id) {
  return eventually(async () => (await (await fetch(`${appUrl}/api/runs/${id}`)).json()).run);
}
