import type { RunDocument } from "@/lib/run/document";
import type { Assistant, AssistantAnswer } from "@/lib/run/route-result";

export const ASSISTANTS_TITLE = "Can each assistant buy from you?";
export const ASSISTANTS_LEAD =
  "We never pose as an assistant. This is what your store allows each one and what worked for us, not what the assistant did.";

export const ASSISTANT_COLUMNS = [
  ["finds", "Finds"],
  ["reads", "Reads"],
  ["buys", "Buys"],
] as const;
export type AssistantColumn = (typeof ASSISTANT_COLUMNS)[number][0];

const LABELS: Record<AssistantAnswer["answer"], string> = {
  yes: "Yes",
  allowed: "Allowed",
  partly: "Partly",
  no: "No",
  not_measured: "Not measured",
};
const OF_BUYING: Partial<typeof LABELS> = {
  yes: "Worked for us",
  allowed: "Allowed, not tried",
  partly: "By another route",
};

/** None where nothing was measured: the verdict already says why. */
export function shownAssistants({ assistants = [] }: RunDocument): Assistant[] {
  const isMeasured = (row: Assistant): boolean =>
    ASSISTANT_COLUMNS.some(([column]) => row[column].answer !== "not_measured");
  return assistants.some(isMeasured) ? assistants : [];
}

export function answerLabel(column: AssistantColumn, { answer }: AssistantAnswer): string {
  return (column === "buys" && OF_BUYING[answer]) || LABELS[answer];
}

/** `inFull` adds the evidence of each answer that is not plain good news. */
export function assistantLine(assistant: Assistant, inFull: boolean): string {
  const cells = ASSISTANT_COLUMNS.map(([column]) => {
    const cell = assistant[column];
    const isPlain = cell.answer === "yes" || cell.answer === "allowed";
    return `${column}: ${answerLabel(column, cell).toLowerCase()}${inFull && !isPlain ? ` (${cell.evidence})` : ""}`;
  });
  return `${assistant.name} ${cells.join("; ")}`;
}
