import type { TestStore } from "../../test-store";
import { slyAbroad } from "./sly-abroad";
import { slyBroken } from "./sly-broken";
import { slyWording } from "./sly-wording";

export const themes: TestStore[] = [...slyWording, ...slyAbroad, ...slyBroken];
