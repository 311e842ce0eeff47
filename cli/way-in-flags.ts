import { type Command, Option } from "commander";
import { parseHeaderLines } from "@/lib/consent/header-lines";
import { ownStoreAt, parseOwnStores } from "@/lib/consent/own-stores";
import type { StoreAddress } from "@/lib/consent/store-address";
import type { WayIn } from "@/lib/consent/way-in";

export interface WayInFlags {
  basicAuth?: string;
  storePassword?: string;
  header?: string;
  acpToken?: string;
}

export function withWayInFlags(command: Command): Command {
  return command
    .addOption(
      new Option("--basic-auth <user:password>", "Basic credentials for a staging site").env("STORE_BASIC_AUTH"),
    )
    .addOption(new Option("--store-password <password>", "the storefront's password").env("STORE_PASSWORD"))
    .addOption(
      new Option("--header <name: value>", "a secret header that the firewall admits; may be given several times")
        .env("STORE_HEADER")
        .argParser((line, earlier: string | undefined) => `${earlier ?? ""}\n${line}`),
    );
}

export function wayInFrom({ basicAuth, storePassword, header, acpToken }: WayInFlags): WayIn {
  const wayIn: WayIn = {};
  if (basicAuth) {
    const [username, password] = splitAtColon(basicAuth, "--basic-auth is written user:password.");
    wayIn.basic = { username, password };
  }
  if (header) {
    const headers = parseHeaderLines(header);
    if (!headers) throw new Error('--header is written "Name: value".');
    wayIn.headers = headers;
  }
  if (storePassword) wayIn.storefrontPassword = storePassword;
  if (acpToken) wayIn.acpToken = acpToken;
  return wayIn;
}

/** Where someone else picks the addresses, a secret goes only to stores in `OWN_STORES`. */
export function wayInForListed(address: StoreAddress, wayIn: WayIn = {}): WayIn {
  return ownStoreAt(address, parseOwnStores(process.env.OWN_STORES)) ? wayIn : {};
}

/** The message never repeats the text, which is a secret. */
function splitAtColon(text: string, usage: string): [string, string] {
  const at = text.indexOf(":");
  if (at < 1) throw new Error(usage);
  return [text.slice(0, at), text.slice(at + 1)];
}
