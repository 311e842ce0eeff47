import { readdirSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";

const LEXICON = join(import.meta.dirname, "../../lib/lexicon");

/** Lists the language files as imports, so that a language is added by adding its file. */
export default function generateLexicon(): void {
  const codes = readdirSync(join(LEXICON, "languages")).map((file) => basename(file, ".json"));
  const imports = codes.map((code) => `import ${code} from "./languages/${code}.json";\n`).join("");
  writeFileSync(join(LEXICON, "languages.generated.ts"), `${imports}\nexport const LANGUAGES = { ${codes} };\n`);
}
