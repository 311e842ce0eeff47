import { describe, expect, it } from "vitest";
import { journeyFrames } from "@/lib/report/journey-frames";
import { ADD_FAILED, cartClosed, move, runWith, stoppedAt } from "./runs";

const screenshot = `${"0".repeat(64)}.jpg`;

describe("journeyFrames", () => {
  it.each([
    ["a store's defect", ADD_FAILED, "no_effect", "stopped"],
    ["the owner's robots.txt", cartClosed({ result: "blocked_by_robots_policy" }), "robots_closed", "stopped"],
    ["Shopify's policy", cartClosed({ result: "platform_protocol_path", credit: 0.5 }), "robots_closed", "ended"],
    ["our own limit", { ...ADD_FAILED, add_to_cart_succeeds: "environment" }, "environment", "ended"],
  ] as const)("marks an end by %s, and never calls it the checkout", (_, results, kind, mark) => {
    const run = runWith("walk", results, stoppedAt("add", kind));
    run.journey.steps.push(move("arrive", 4));
    expect(journeyFrames(run).at(-1)).toMatchObject({ mark, title: expect.not.stringMatching(/checkout/i) });
  });

  it("ends at the failed add, shown once, and not where the search for other products ran out", () => {
    const run = runWith("walk", ADD_FAILED, stoppedAt("add", "error_response"));
    run.journey.steps = (["follow", "add", "add", "follow", "stop"] as const).map((kind) =>
      move(kind, 1, { screenshot }),
    );
    expect(journeyFrames(run).map((frame) => `${frame.move.kind} ${frame.mark}`)).toEqual([
      "follow passed",
      "add stopped",
    ]);
  });

  it("keeps the start and the end of a long journey", () => {
    const steps = Array.from({ length: 20 }, (_, second) =>
      move("follow", second, { screenshot, summary: `Link ${second}` }),
    );
    const frames = journeyFrames(
      runWith("walk", {}, { journey: { reached: "checkout", stopped_by: "none", stop: null, steps } }),
    );
    expect(frames.map((frame) => frame.move)).toEqual([steps[0], ...steps.slice(-7)]);
    expect(frames.at(-1)).toMatchObject({ mark: "reached", title: "Checkout reached" });
  });
});
