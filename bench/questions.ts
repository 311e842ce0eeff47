import { readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { z } from "zod";
import { findFacts } from "@/lib/traces/facts";
import { readPage } from "@/lib/traces/passages";
import { answerByRules } from "@/lib/traces/rule-answer";
import { sharedData } from "@/tests/support/shared-data";
import type { Figure } from "./figure";

/** Page, then question, then a pattern that a right quote matches; null where the page does not tell. Model-labelled. */
const roundSchema = z.record(z.string(), z.record(z.string(), z.string().nullable()));
const addressesSchema = z.record(z.string(), z.object({ url: z.string() }));

interface Outcome {
  kind: "right" | "wrong" | "missed" | "declined";
  isAnswerable: boolean;
  line: string;
}

function readJson(path: string): unknown {
  return JSON.parse(readFileSync(path, "utf8"));
}

function ask(products: string, file: string, questions: Record<string, string | null>): Outcome[] {
  const labels = file.startsWith("recent/") ? "recent/expected.json" : "expected.json";
  const url = addressesSchema.parse(readJson(`${products}/${labels}`))[file.replace("recent/", "")]?.url ?? "";
  const product = readPage(gunzipSync(readFileSync(`${products}/${file}`)).toString(), url);
  const sources = { url, product, options: [], others: [], setbacks: [] };
  const facts = findFacts(sources);
  return Object.entries(questions).map(([question, right]) => {
    const { verdict, findings } = answerByRules(sources, facts, question);
    // A report quotes a price or a stock state as the page spells it.
    const quotes = findings.map(({ value, note = "", spellingsIn }) => ({
      words: [value, ...new Set(spellingsIn?.(product.text))].join(" "),
      note,
    }));
    const said = quotes.map(({ words, note }) => `${words} ${note}`.trim()).join(" | ");
    // A pattern may follow the page, where a label stands before its value.
    const inPageOrder = quotes.map(({ words, note }) => `${note} ${words}`).join(" | ");
    const isRight = right !== null && [said, inPageOrder].some((text) => new RegExp(right, "i").test(text));
    const kind = verdict === "answered" ? (isRight ? "right" : "wrong") : right === null ? "declined" : "missed";
    return { kind, isAnswerable: right !== null, line: `${kind} ${file.slice(0, 14)} ${question} [${right}] ${said}` };
  });
}

/** ROUND=round-2 scores one set, and SHOW=wrong,missed prints those outcomes. */
export async function run(): Promise<Figure[]> {
  const { path, missing } = sharedData("corpus");
  if (missing) return [{ measure: "questions", value: "not measured: ../shared/corpus is missing" }];
  const { ROUND = "", SHOW = "" } = process.env;
  const folder = `${import.meta.dirname}/questions`;
  return readdirSync(folder)
    .filter((file) => file.startsWith(ROUND))
    .flatMap((file): Figure[] => {
      const pages = Object.entries(roundSchema.parse(readJson(`${folder}/${file}`)));
      const outcomes = pages.flatMap(([page, questions]) => ask(`${path}/products`, page, questions));
      for (const { kind, line } of outcomes) if (SHOW.split(",").includes(kind)) console.log(line);
      const count = (kind: Outcome["kind"]): number => outcomes.filter((outcome) => outcome.kind === kind).length;
      const answerable = outcomes.filter(({ isAnswerable }) => isAnswerable).length;
      const set = `${file.replace(".json", "")}, ${pages.length} pages`;
      return [
        {
          measure: `${set}: wrong answers`,
          value: `${count("wrong")} of ${outcomes.length}`,
          target: "none",
          met: count("wrong") === 0,
        },
        {
          measure: `${set}: answerable ones answered`,
          value: `${count("right")} of ${answerable}`,
          target: "70%",
          met: count("right") >= 0.7 * answerable,
        },
      ];
    });
}
