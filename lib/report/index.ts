export { assess } from "./assess";
export { developerBrief } from "./brief";
export { diffRuns, type RunDiff } from "./diff";
export { type FixCard, fixCards } from "./fix-cards";
export { formatDiff } from "./formats/diff";
export { formatRun, REPORT_FORMATS, type ReportFormat } from "./formats/run";
export { headline } from "./headline";
export { plainText } from "./plain-text";
export { checkTitle, ENGINE_NAMES, formatDate, formatDateTime, formatScore, resultLabel, storeName } from "./wording";
