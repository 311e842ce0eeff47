import { trackLeaving } from "./activity";
import { trackChanges } from "./changes";
import { trackInput } from "./input";
import { guardLanding } from "./landing";
import { trackListeners } from "./listeners";
import { prepareMuffling } from "./muffle";
import { toJson } from "./natives";
import { keepToOneTab } from "./one-tab";
import { type PageApi, pageApi } from "./page-api";
import { skipSlides } from "./slides";
import { trackSockets } from "./sockets";
import { trackTimers } from "./timers";
import { offerEarlierWebMcp } from "./webmcp";

// Runs in every frame before the store's own scripts. Listeners are tracked last, so that ours do not count.
prepareMuffling();
trackChanges();
trackTimers();
trackSockets();
trackLeaving();
guardLanding();
trackInput();
keepToOneTab();
skipSlides();
offerEarlierWebMcp();
trackListeners();

Object.defineProperty(window, "__storeShopper", {
  value: async (method: keyof PageApi, args: unknown[]): Promise<string> =>
    toJson(await Reflect.apply(pageApi[method], undefined, args)),
});
