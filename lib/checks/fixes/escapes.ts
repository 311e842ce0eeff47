// A fix is pasted into a theme, so a store's text must stay inert there too: braces would start a Liquid, Twig, Smarty
// or Handlebars tag, and angle brackets a PHP or HTML one.

/** For an HTML attribute or XML text. */
export function escapeMarkup(text: string): string {
  return text.replace(/[&<>"'{}]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** JSON that can stand inside a script element. */
export function scriptSafeJson(value: unknown): string {
  return JSON.stringify(value, null, 2).replace(/"(?:[^"\\]|\\.)*"/g, (text) =>
    text.replace(/[<>{}\u2028\u2029]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`),
  );
}

export function escapeMarkdown(text: string): string {
  return text.replace(/[\\`*_[\]<>{}]/g, "\\$&");
}

export function markdownUrl(url: string): string {
  return url.replace(
    /[()<>{}\s]/g,
    (character) => `%${character.charCodeAt(0).toString(16).toUpperCase().padStart(2, "0")}`,
  );
}
