// Control characters steer a terminal, direction overrides reorder what is read, and XML allows neither them,
// half a surrogate pair nor a noncharacter.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}\u202a-\u202e\u2066-\u2069]/gu;

/** One line that is safe in a terminal, a mail header or XML. */
export function plainText(text: string): string {
  return text.replace(/\s/g, " ").replace(UNPRINTABLE, "").replace(/ {2,}/g, " ").trim();
}

/** Like `plainText`, but keeps line breaks and indentation. */
export function plainBlock(text: string): string {
  return text
    .replace(/\r\n|[\r\u2028\u2029]/g, "\n")
    .replace(UNPRINTABLE, (character) => (character === "\n" || character === "\t" ? character : ""))
    .trimEnd();
}

/** JSON that parses back to the same value, with the unprintable characters that `stringify` leaves escaped too. */
export function plainJson(value: unknown): string {
  const escaped = (character: string): string =>
    character.replace(/./gs, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return JSON.stringify(value, null, 2).replace(UNPRINTABLE, (found) => (found === "\n" ? found : escaped(found)));
}
