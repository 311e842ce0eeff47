interface ModelContext {
  registerTool(tool: unknown, options?: unknown): Promise<void>;
}

/** Earlier drafts had the API on `navigator`. A page written for them gets the browser's own behind that name. */
export function offerEarlierWebMcp(): void {
  const own: ModelContext | undefined = Reflect.get(document, "modelContext");
  if (!own || "modelContext" in navigator) return;
  // A page that serves both drafts registers each tool twice, which the browser refuses.
  const earlier = Object.assign(new EventTarget(), {
    registerTool: (tool: unknown, options?: unknown): Promise<void> =>
      own.registerTool(tool, options).catch(() => undefined),
    provideContext(context?: { tools?: unknown[] }): void {
      for (const tool of context?.tools ?? []) void earlier.registerTool(tool);
    },
    unregisterTool: (): void => undefined,
    clearContext: (): void => undefined,
  });
  // A page's own polyfill must neither replace it nor throw in trying.
  Object.defineProperty(navigator, "modelContext", { get: () => earlier, set: () => undefined, configurable: true });
}

/** Tools that fill a form in and leave it for a person to send. */
export function toolsAwaitingPerson(): string[] {
  const forms = document.querySelectorAll("form[toolname]:not([toolautosubmit])");
  return [...forms].map((form) => form.getAttribute("toolname") ?? "");
}
