import type { TestStore } from "../test-store";
import { abroad } from "./abroad";
import { adding } from "./adding";
import { apps } from "./apps";
import { appKinds } from "./awkward/app-kinds";
import { awkwardBuying } from "./awkward/buying";
import { awkwardCheckingOut } from "./awkward/checking-out";
import { furnitureKinds } from "./awkward/furniture-kinds";
import { realKinds } from "./awkward/real-kinds";
import { serverKinds } from "./awkward/server-kinds";
import { brokenAdding } from "./broken-adding";
import { brokenCheckout } from "./broken-checkout";
import { brokenFinding } from "./broken-finding";
import { checkingOut } from "./checking-out";
import { choosing } from "./choosing";
import { finding } from "./finding";
import { interruptions } from "./interruptions";
import { platforms } from "./platforms";
import { regional } from "./regional";
import { themes } from "./themes";
import { UNDECIDED } from "./undecided";

const stores: TestStore[] = [
  ...finding,
  ...choosing,
  ...adding,
  ...checkingOut,
  ...interruptions,
  ...apps,
  ...abroad,
  ...platforms,
  ...brokenFinding,
  ...brokenAdding,
  ...brokenCheckout,
  ...themes,
  ...regional,
  ...awkwardBuying,
  ...awkwardCheckingOut,
  ...realKinds,
  ...serverKinds,
  ...appKinds,
  ...furnitureKinds,
];

export const gallery = stores.map(
  (store): TestStore => ({ ...store, undecided: store.undecided ?? UNDECIDED[store.name] }),
);
