import { chosenStores, startStore } from "./stores";

const names = process.argv[2];
if (!names) {
  console.error("Usage: npx tsx bench/first-sight/serve.ts <store>");
  process.exit(2);
}

for (const store of chosenStores(names)) {
  const { url, log, close } = await startStore(store);
  console.log(`${store.name} is at ${url}. Ctrl-C prints its log.`);
  process.once("SIGINT", () => {
    console.log(JSON.stringify(log, null, 2));
    void close();
  });
}
