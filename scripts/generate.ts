import { readdirSync } from "node:fs";
import { join } from "node:path";

// Each file in generators/ writes one git-ignored part of the source. Arguments pick some; the default is all.
const available = readdirSync(join(import.meta.dirname, "generators")).map((file) => file.replace(/\.ts$/, ""));
const asked = process.argv.slice(2);

for (const name of asked.length > 0 ? asked : available) {
  if (!available.includes(name))
    throw new Error(`No generator is named ${name}. Choose from: ${available.join(", ")}.`);
  const generator: { default: () => Promise<void> | void } = await import(`./generators/${name}.ts`);
  await generator.default();
}
