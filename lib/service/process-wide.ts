const shared = globalThis as Record<symbol, unknown>;

function slot(name: string): symbol {
  return Symbol.for(`ai-store-shopper.${name}`);
}

/** One value for the whole process: Next.js loads a module several times, so a module's own variable is not. */
export function processWide<T>(name: string, create: () => T): T {
  shared[slot(name)] ??= create();
  return shared[slot(name)] as T;
}

/** Forgets a process-wide value, and returns it if there was one. */
export function dropProcessWide<T>(name: string): T | undefined {
  const value = shared[slot(name)] as T | undefined;
  delete shared[slot(name)];
  return value;
}
