import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": fileURLToPath(new URL(".", import.meta.url)).replace(/[\\/]$/, "") } },
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    setupFiles: ["tests/support/seed-properties.ts"],
    testTimeout: 150_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
    maxConcurrency: 3,
  },
});
