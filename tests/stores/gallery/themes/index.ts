import type { TestStore } from "../../test-store";
import { catalogueLike } from "./catalogue-like";
import { shopifyLike } from "./shopify-like";
import { slyAbroad } from "./sly-abroad";
import { slyBroken } from "./sly-broken";
import { slyWording } from "./sly-wording";
import { wooLike } from "./woo-like";

export const themes: TestStore[] = [
  ...slyWording,
  ...slyAbroad,
  ...slyBroken,
  ...shopifyLike,
  ...wooLike,
  ...catalogueLike,
];
