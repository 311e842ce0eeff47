import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { assetRoutes, installLibraries } from "./kit/assets";
import { furnitureRoutes } from "./kit/conditions";
import { type Definition, definitionSchema } from "./kit/definition";
import { type Routes, serve } from "./kit/server";
import { type Log, Shop } from "./kit/shop";

export interface StoreFile {
  name: string;
  folder: string;
}

export interface RunningStore {
  url: string;
  log: Log;
  definition: Definition;
  close: () => Promise<void>;
}

/** The stores of the round in `ROUND` ("1" or "round-1"; by default the first), narrowed to a comma list of names. */
export function chosenStores(list = process.env.STORES): StoreFile[] {
  const round = `round-${(process.env.ROUND || "1").replace(/^round-/, "")}`;
  const folder = join(import.meta.dirname, round);
  if (!existsSync(folder)) throw new Error(`There is no folder ${folder}.`);
  const names = readdirSync(folder)
    .filter((file) => file.endsWith(".mjs"))
    .map((file) => file.slice(0, -".mjs".length));
  const asked = list
    ? list
        .split(",")
        .map((name) => name.trim())
        .filter(Boolean)
    : names;
  const unknown = asked.filter((name) => !names.includes(name));
  if (unknown.length > 0) throw new Error(`No store of ${round} is named ${unknown.join(", ")}.`);
  return asked.map((name) => ({ name, folder }));
}

/** Starts one store on loopback, with an empty cart and log. */
export async function startStore({ name, folder }: StoreFile): Promise<RunningStore> {
  installLibraries();
  const stem = join(folder, name);
  const definition = definitionSchema.parse((await import(pathToFileURL(`${stem}.mjs`).href)).default);
  const shop = new Shop(definition.products);
  const routes: Routes = {
    ...(await assetRoutes(`${stem}.client.jsx`)),
    "GET /_answered/:question": ({ data }) => shop.answered(String(data.question), {}),
    ...furnitureRoutes(shop),
    ...definition.routes(shop),
  };
  return { ...(await serve(name, routes, shop)), log: shop.log, definition };
}
