import { describe, expect, it } from "vitest";
import { appKinds } from "@/tests/stores/gallery/awkward/app-kinds";
import { furnitureKinds } from "@/tests/stores/gallery/awkward/furniture-kinds";
import { realKinds } from "@/tests/stores/gallery/awkward/real-kinds";
import { serverKinds } from "@/tests/stores/gallery/awkward/server-kinds";
import { walkTestStore } from "@/tests/support/walk-test-store";

const CAUSES = {
  "featured-beside-empty-cart": "cart_empty",
  "opening-soon": "not_for_sale",
  "cart-leads-to-an-enquiry": "enquiry_only",
  "checkout-stays-masked": "checkout_masked",
  "checkout-wants-a-password": "sign_in",
  "checkout-takes-no-payment": "no_payment_method",
  "sidebar-beside-a-sign-up": "sign_in",
  "sent-back-with-a-reason": "no_effect",
  "pop-up-on-an-empty-checkout": "no_checkout_form",
  "sign-up-on-every-page": "no_checkout_form",
  "drawer-closes-on-an-error": "error_response",
  "breadcrumb-in-the-header": "error_response",
  "button-stays-busy-after-an-error": "error_response",
};

describe.concurrent("what real stores do", () => {
  for (const store of [...realKinds, ...serverKinds, ...appKinds, ...furnitureKinds]) {
    it(`${store.name}: ${store.exercises}`, async () => {
      const { disagreements, run, log } = await walkTestStore(store);
      expect(disagreements).toEqual([]);
      expect(run.journey.stop?.kind).toBe(store.undecided ? "environment" : CAUSES[store.name]);
      if (!run.journey.stop) expect(log.cart.map(({ quantity }) => quantity)).toEqual([1]);
      expect(JSON.stringify(run)).not.toContain("0123456789abcdef");
    });
  }
});
