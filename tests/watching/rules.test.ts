import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatDuration, workingPicture } from "@/lib/report/incident";
import { DAY, HOUR, MINUTE } from "@/lib/service/time";
import { nextMove, outcomeOf, WALKS_LOOKED_AT } from "@/lib/service/watches/rules";
import { INTERVAL_MS, nextStart } from "@/lib/service/watches/timetable";
import { move, runWith, stoppedAt } from "../report/runs";
import { blocked, reached } from "./walks";

/** The moves that follow walks an hour apart: `+` is reached, `?` not tested, and a letter blocked at that step. */
function play(walks, apartMs = HOUR) {
  const earlier = [];
  const moves = [];
  let isOpen = false;
  for (const [index, sign] of [...walks].entries()) {
    const verdict = { "+": "reached", "?": "not_tested" }[sign] ?? "blocked";
    const cause = moves.at(-1) === "confirm" ? "confirm" : "schedule";
    const walk = {
      runId: String(index),
      cause,
      verdict,
      step: verdict === "blocked" ? sign : null,
      endedAt: new Date(index * apartMs),
    };
    const { to } = nextMove(walk, earlier.slice(0, WALKS_LOOKED_AT), isOpen);
    isOpen = to === "open" || (isOpen && to !== "close");
    earlier.unshift(walk);
    moves.push(to);
  }
  return moves;
}

describe("what a walk calls for", () => {
  it.each([
    ["+aaa+", "nothing confirm open nothing close"],
    ["a+a+", "confirm nothing confirm nothing"],
    ["abb", "confirm confirm open"],
    ["a?a", "confirm nothing open"],
    ["abcde", "confirm confirm confirm nothing confirm"],
    ["??+?????", "nothing nothing nothing nothing nothing say_untested nothing nothing"],
    ["aa???+", "confirm open nothing nothing say_untested close"],
  ])("%s: %s", (walks, moves) => expect(play(walks).join(" ")).toBe(moves));

  it("takes no failure from before a long pause as the first of two", () => {
    expect(play("aa", 30 * DAY)).toEqual(["confirm", "confirm"]);
  });

  it("opens an incident only on a second failure at one step, and closes each once", () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom("+", "?", "a", "b", "c"), { maxLength: 40, size: "max" }), (walks) => {
        const moves = play(walks);
        for (const [index, to] of moves.entries()) {
          if (to === "open") expect(walks.slice(0, index).join("").split("+").at(-1)).toContain(walks[index]);
          if (to === "open") expect(walks[index]).toMatch(/[abc]/);
          if (to === "close") expect(walks[index]).toBe("+");
        }
        expect(moves.filter((to) => to === "open" || to === "close").join("")).toMatch(/^(openclose)*(open)?$/);
      }),
    );
  });

  it("believes nothing that was seen while our own side failed", () => {
    const run = runWith("walk", ...blocked());
    expect(outcomeOf(run)).toMatchObject({ verdict: "blocked", step: "checkout", failing: [] });
    expect(outcomeOf({ ...run, incomplete_reason: "runtime_error" }).verdict).toBe("not_tested");
  });

  it("counts a route beside the weighted checks", () => {
    const routes = [
      { route: "ucp", outcome: "failed" },
      { route: "webmcp", outcome: "reached" },
    ];
    const { failing, passing } = outcomeOf({ ...runWith("walk", ...reached()), routes });
    expect([failing, passing.at(-1)]).toEqual([["route:ucp"], "route:webmcp"]);
  });
});

describe("the timetable", () => {
  it("gives a journey one start in each interval, wherever it is asked from", () => {
    const moment = fc.integer({ min: 1.7e12, max: 2e12 });
    fc.assert(
      fc.property(fc.nat(), fc.constantFrom(...Object.keys(INTERVAL_MS)), moment, (number, interval, at) => {
        const next = nextStart(number, interval, new Date(at));
        expect(next - at).toBeGreaterThan(0);
        expect(next - at).toBeLessThanOrEqual(INTERVAL_MS[interval]);
        expect(nextStart(number, interval, next) - next).toBe(INTERVAL_MS[interval]);
      }),
    );
  });

  it.each(Object.keys(INTERVAL_MS))("spreads 10,000 %s journeys so that no minute has twice the mean", (interval) => {
    const minutes = Array(INTERVAL_MS[interval] / MINUTE + 1).fill(0);
    for (let number = 1; number <= 10_000; number++)
      minutes[Math.floor(nextStart(number, interval, new Date(0)) / MINUTE)]++;
    expect(Math.max(...minutes)).toBeLessThan((2 * 10_000) / minutes.length);
  });
});

it("says how long an incident lasted", () => {
  expect([5000, 125 * MINUTE, DAY + HOUR + MINUTE].map(formatDuration)).toEqual([
    "1 minute",
    "2 hours 5 minutes",
    "1 day 1 hour",
  ]);
});

it("takes the picture from before at the step that is blocked now", () => {
  const working = runWith("walk");
  working.journey.steps = ["follow", "add", "read-cart", "arrive"].map((kind) => move(kind, 1, { screenshot: kind }));
  const stopped = (stage) => runWith("walk", {}, stoppedAt(stage, "error_response"));
  const kinds = ["find", "add", "checkout"].map((stage) => workingPicture(working, stopped(stage)).kind);
  expect(kinds).toEqual(["follow", "add", "arrive"]);
});
