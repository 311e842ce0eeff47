import type { Rubric } from "./rubric-types";
import { RUBRIC_0_4 } from "./rubrics/v0-4";
import { RUBRIC_0_5 } from "./rubrics/v0-5";

export type { Rubric, SectionRule } from "./rubric-types";

/** The version that new runs are judged by. */
export const RUBRIC: Rubric = RUBRIC_0_5;

/** Newest first. Old versions stay, so that an old run is shown by its own. */
export const RUBRICS: readonly Rubric[] = [RUBRIC_0_5, RUBRIC_0_4];

export function rubricFor(version: string): Rubric | null {
  return RUBRICS.find((rubric) => rubric.version === version) ?? null;
}
