import { readdirSync } from "node:fs";
import { join, sep } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { buildFolder } from "@/scripts/support/build-app.mjs";
import { ROOT } from "@/scripts/support/project.mjs";
import { requireBuild } from "@/tests/support/app";
import { tracedFiles } from "./traced-files";

beforeAll(requireBuild);

// One file read by a computed path makes the build trace the whole project, with its `.env` and its data.
test("no function is shipped with the project's own files", () => {
  const traces = readdirSync(join(ROOT, buildFolder(), "server"), { recursive: true }).filter((path) =>
    path.endsWith(".nft.json"),
  );
  const tops = traces.flatMap((trace) => tracedFiles(trace.replace(".nft.json", ""))).map((file) => file.split(sep)[0]);
  expect(new Set([...tops, "package.json"])).toEqual(new Set([buildFolder(), "node_modules", "package.json"]));
});

test.each(["api/execute", "report/[id]/download/[format]"])("%s is shipped with its browser", (route) => {
  const browserFiles = [
    "node_modules/@sparticuz/chromium/bin/chromium.br",
    "node_modules/playwright-core/browsers.json",
  ];
  expect(tracedFiles(`app/${route}/route.js`)).toEqual(expect.arrayContaining(browserFiles.map((file) => join(file))));
});
