import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { promisify } from "node:util";
import { freePort } from "@/tests/support/programs";

const exec = promisify(execFile);
const SCRIPTS = resolve("../shared/stores");

export const hasReferenceStores: boolean = existsSync(SCRIPTS);

export interface ReferenceStore {
  url: string;
  /** Its hosts; Hydrogen's checkout is on the second. */
  hosts: [string, string];
  stop(): Promise<unknown>;
}

/** Starts real store software on loopback. `admits` adds the robots.txt group that opens its cart to us. */
export async function startReferenceStore(name: string, admits: boolean): Promise<ReferenceStore> {
  const script = resolve(SCRIPTS, `${name}.sh`);
  const [port, checkoutPort] = [await freePort(), await freePort()];
  const env = { ...process.env, ADMIT_SHOPPER: admits ? "1" : "", CHECKOUT_PORT: String(checkoutPort) };
  await exec(script, ["start", String(port)], { env });
  const hosts: [string, string] = [`127.0.0.1:${port}`, `127.0.0.1:${checkoutPort}`];
  return { url: `http://${hosts[0]}/`, hosts, stop: () => exec(script, ["stop"]) };
}
