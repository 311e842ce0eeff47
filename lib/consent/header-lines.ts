export interface Header {
  name: string;
  value: string;
}

/** Reads `Name: value`, one to a line. A table copied from a page has a tab there. Null when a line is neither. */
export function parseHeaderLines(text: string): Header[] | null {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  const headers = lines.flatMap((line) => {
    const [, name, value] = /^\s*([^\s:]+) *[:\t](.*)$/.exec(line) ?? [];
    return name && value !== undefined ? [{ name, value: value.trim() }] : [];
  });
  return headers.length === lines.length ? headers : null;
}
