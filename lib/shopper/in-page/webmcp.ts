const MOST_TOOLS = 100;
const LONGEST_NAME = 64;

const registered = new Set<string>();

function note(tool?: { name?: unknown }): void {
  if (typeof tool?.name === "string" && registered.size < MOST_TOOLS) registered.add(tool.name);
}

/** Pages register WebMCP tools only where the API exists, so this stands in for it. It keeps names and calls nothing. */
export function recordWebMcp(): null {
  if (!isSecureContext) return null;
  const modelContext = Object.assign(new EventTarget(), {
    registerTool: async (tool?: { name?: unknown }): Promise<void> => note(tool),
    provideContext: (context?: { tools?: { name?: unknown }[] }): void => context?.tools?.forEach(note),
    unregisterTool: (): void => undefined,
    clearContext: (): void => undefined,
  });
  // `navigator` is where earlier drafts had it. A page's own polyfill must neither replace it nor throw in trying.
  for (const holder of [document, navigator]) {
    Object.defineProperty(holder, "modelContext", {
      get: () => modelContext,
      set: () => undefined,
      configurable: true,
    });
  }
  return null;
}

export function webMcpTools(): string[] {
  const declared = [...document.querySelectorAll("form[toolname]")].map((form) => form.getAttribute("toolname") ?? "");
  return [...new Set([...registered, ...declared])]
    .filter(Boolean)
    .slice(0, MOST_TOOLS)
    .map((name) => name.slice(0, LONGEST_NAME));
}
