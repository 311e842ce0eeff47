import type { TestStore } from "../../test-store";
import { hosted } from "./hosted";
import { independent } from "./independent";
import { national } from "./national";
import { selfHosted } from "./self-hosted";

export const regional: TestStore[] = [...hosted, ...selfHosted, ...national, ...independent];
