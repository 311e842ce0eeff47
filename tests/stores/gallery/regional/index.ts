import type { TestStore } from "../../test-store";
import { hosted } from "./hosted";
import { selfHosted } from "./self-hosted";

export const regional: TestStore[] = [...hosted, ...selfHosted];
