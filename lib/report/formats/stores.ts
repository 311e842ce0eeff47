import { markdownTable, paragraphs } from "../markdown";
import { plainJson, plainText } from "../plain-text";
import { STORE_COLUMNS, type StoreResult, storeCells, storesSummary } from "../store-table";
import { casesAsJunit } from "./junit";
import type { ReportFormat } from "./run";

/** The sentence is too long for a column, so it goes under each row that needs attention. */
function asText(results: readonly StoreResult[]): string {
  const rows = [[...STORE_COLUMNS], ...results.map((result) => storeCells(result).map(plainText))];
  const widths = [0, 1, 2, 3].map((column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const lines = rows.map((row, index) => {
    const line = widths
      .map((width, column) => row[column]?.padEnd(width))
      .join("  ")
      .trimEnd();
    const result = results[index - 1];
    const isWell = !result || (result.exit_status === 0 && result.run?.verdict.checkout !== "blocked");
    return isWell ? line : `${line}\n  ${row[4]}`;
  });
  return paragraphs([lines.join("\n"), storesSummary(results)]);
}

function asMarkdown(results: readonly StoreResult[]): string {
  return paragraphs([`**${storesSummary(results)}**`, markdownTable(STORE_COLUMNS, results.map(storeCells))]);
}

function asJunit(results: readonly StoreResult[]): string {
  const cases = results.map((result) => {
    const [store, journey, verdict, score, message] = storeCells(result);
    const failed = result.exit_status === 1 || result.run?.verdict.checkout === "blocked";
    const outcome = failed ? "failure" : result.exit_status === 0 ? null : "error";
    return { name: `${store} (${journey})`, outcome, message, detail: `${verdict}, ${score}. ${message}` } as const;
  });
  return casesAsJunit("stores", cases);
}

const WRITERS = { text: asText, json: plainJson, markdown: asMarkdown, junit: asJunit };

export function formatStores(results: readonly StoreResult[], format: ReportFormat): string {
  return `${WRITERS[format](results)}\n`;
}
