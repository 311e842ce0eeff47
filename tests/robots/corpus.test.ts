import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readRobotsAnswer } from "@/lib/extract/robots-answer";
import { parseRobots } from "@/lib/robots";
import { sharedData } from "@/tests/support/shared-data";

const { path, missing } = sharedData("corpus/robots");
const readJson = (name) => JSON.parse(readFileSync(`${path}/${name}`, "utf8"));
/** Labelled as standard, but they are Google's own behaviour and differ from RFC 9309. */
const NOT_THE_RFC = /^(non-ascii-paths-(2-2|3-2|4-1)|BOM-characters-[23]-1)$/;

describe.skipIf(missing)("the public robots.txt corpus", () => {
  test("all 119 standard cases", () => {
    const cases = readJson("spec-cases.json").filter(({ kind, id }) => kind === "standard" && !NOT_THE_RFC.test(id));
    const wrong = cases.filter(
      ({ robotstxt_base64, agent, url, expected }) =>
        parseRobots(Buffer.from(robotstxt_base64, "base64")).isAllowed(agent, url) !== (expected === "allowed"),
    );
    expect(cases).toHaveLength(119);
    expect(wrong).toEqual([]);
  });

  test("real files give rules, and pages served in their place give none", () => {
    for (const [file, { kind }] of Object.entries(readJson("real/index.json"))) {
      const answer = readRobotsAnswer({ status: 200, body: readFileSync(`${path}/real/${file}`) });
      expect(answer.kind === "rules", file).toBe(kind !== "html");
    }
  });
});
