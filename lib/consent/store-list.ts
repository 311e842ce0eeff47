import { parse } from "csv-parse/sync";
import { type JourneyChoice, journeyChoiceOf, typedJourneySchema } from "@/lib/run/journey-choice";
import { isRefusedTarget } from "./refused-target";
import { parseStoreAddress, type StoreAddress } from "./store-address";

interface Row {
  /** Counted from 1, as an editor does. */
  line: number;
  typed: string;
}

export type ListedStore = Row & { address: StoreAddress; journey: JourneyChoice };
export type StoreListRow = ListedStore | (Row & { problem: string });

interface Cells {
  line: number;
  cells: string[];
}

type Columns = Record<keyof typeof HEADINGS, number>;

const SEPARATORS = [",", ";", "\t", "|"];

/** Best first: a sheet with both "Store" and "URL" has its addresses under the second. */
const HEADINGS = {
  url: ["url", "storeurl", "shopurl", "producturl", "website", "webaddress", "link", "domain", "address", "site"],
  device: ["device"],
  variant: ["variant"],
};

function tableOf(text: string, delimiter: string): Cells[] {
  const rows: Cells[] = [];
  parse(text, {
    delimiter,
    relax_quotes: true,
    relax_column_count: true,
    trim: true,
    on_record: (cells, { lines }) => {
      if (cells.some(Boolean)) rows.push({ line: lines, cells });
      return null;
    },
  });
  return rows;
}

function columnsOf({ cells }: Cells): Columns {
  const names = cells.map((cell) => cell.toLowerCase().replace(/[\s_-]/g, ""));
  const place = (known: string[]): number => known.map((name) => names.indexOf(name)).find((at) => at >= 0) ?? -1;
  return { url: place(HEADINGS.url), device: place(HEADINGS.device), variant: place(HEADINGS.variant) };
}

function isHeader(row: Cells): boolean {
  return columnsOf(row).url >= 0;
}

function listed(row: Row, choices: { device?: string; variant?: string } = {}): StoreListRow {
  const journey = typedJourneySchema.safeParse(choices);
  if (!journey.success) return { ...row, problem: journey.error.issues.map(({ message }) => message).join(" ") };
  try {
    return { ...row, address: parseStoreAddress(row.typed), journey: journey.data };
  } catch (error) {
    if (isRefusedTarget(error)) return { ...row, problem: error.message };
    throw error;
  }
}

/** A title above the header is passed over, and so is a header that is repeated. */
function readTable(text: string, delimiter: string): StoreListRow[] {
  const rows = tableOf(text, delimiter);
  const header = rows.find(isHeader);
  if (!header) return [];
  const columns = columnsOf(header);
  const width = header.cells.length;
  return rows
    .filter((row) => row.line > header.line && !isHeader(row) && !row.cells[0]?.startsWith("#"))
    .map(({ line, cells }) => {
      const row = { line, typed: cells[columns.url] ?? "" };
      if (cells.slice(width).some(Boolean)) {
        return {
          ...row,
          problem: `This row has more cells than the header. Put a cell with "${delimiter}" in quotes.`,
        };
      }
      return listed(row, { device: cells[columns.device], variant: cells[columns.variant] });
    });
}

function readLines(lines: string[]): StoreListRow[] {
  return lines.flatMap((text, index): StoreListRow[] => {
    const row = { line: index + 1, typed: text.replace(/^[\s,;]+|[\s,;]+$/g, "") };
    if (!row.typed || row.typed.startsWith("#") || isHeader({ line: row.line, cells: [row.typed] })) return [];
    // Within a query these signs can be part of the address; anywhere else they part cells.
    if (!/[,;\t|]/.test(row.typed.replace(/\?\S*/, ""))) return [listed(row)];
    return [{ ...row, problem: 'This row has several cells. Add a header row that names them: "url,variant,device".' }];
  });
}

/** The separator that parts a header row into cells, one of which heads the addresses. */
function separatorOf(lines: string[]): string | undefined {
  return SEPARATORS.find((separator) =>
    lines.some(
      (text) => text.includes(separator) && isHeader({ line: 0, cells: text.replaceAll('"', "").split(separator) }),
    ),
  );
}

/** Reads one address a line, or a table with `url`, `variant` and `device` as a spreadsheet saves or copies it. */
export function parseStoreList(given: string): StoreListRow[] {
  if (given.includes("\0")) throw new Error("This is not a text file. Save the spreadsheet as CSV.");
  const lines = given.split(/\r\n|[\r\n]/);
  const separator = separatorOf(lines);
  const rows = separator ? readTable(lines.join("\n"), separator) : readLines(lines.map(unquoted));
  if (rows.length === 0) throw new Error("The list has no address in it.");
  return rows.map((row) => ("journey" in row ? { ...row, journey: withoutBlanks(row.journey) } : row));
}

function unquoted(line: string): string {
  return line.trim().replace(/^"([^"]*)"$/, "$1");
}

/** An empty cell leaves the choice to the command's flags, and "desktop" does not. */
function withoutBlanks(journey: JourneyChoice): JourneyChoice {
  return { ...journeyChoiceOf(journey), ...(journey.device && { device: journey.device }) };
}
