import type { Activity } from "../view/snapshot";
import { readActivity } from "./activity";
import { aimAt, aimThroughFrame } from "./aim";
import { nextChange } from "./changes";
import { idOf } from "./composed-tree";
import { removeLayer, scrollThrough, setValue, submitFormOf } from "./edits";
import { hasMissed } from "./landing";
import { maskPersonal } from "./mask";
import { measureText } from "./measure-text";
import { untilIdle } from "./natives";
import { endPose, pose } from "./pose";
import { holdSockets } from "./sockets";
import { takeSnapshot } from "./take-snapshot";
import { toolsAwaitingPerson } from "./webmcp";

async function awaitActivity(revision: number, limitMs: number, since: number, timerMs: number): Promise<Activity> {
  await nextChange(revision, limitMs);
  await untilIdle();
  return readActivity(since, timerMs);
}

/** All that the shopper can ask of a page. Arguments and results are JSON. */
export const pageApi = {
  takeSnapshot,
  awaitActivity,
  aimAt,
  aimThroughFrame,
  hasMissed,
  holdSockets,
  idOf,
  setValue,
  submitFormOf,
  removeLayer,
  scrollThrough,
  pose,
  endPose,
  measureText,
  toolsAwaitingPerson,
  maskPersonal,
};
export type PageApi = typeof pageApi;
