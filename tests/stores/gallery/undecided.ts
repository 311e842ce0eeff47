const OPAQUE_ADD = "the add control's words may mean ordering, and its address does not say cart";

/** Stores whose right outcome is "we could not tell", with the reason. Any other outcome that is right also counts. */
export const UNDECIDED: Record<string, string> = {
  "guest-radio": "a bare Continue posts to /pay",
  "unclosable-overlay": "an overlay that we cannot close is not among the proofs",
  "adds-another-product": "the cart's line has a name that the store shows nowhere else",
  "message-form-is-no-checkout": "the form does not say what it is for",
  "sly-spanish-throw": "no proof rests on a control that we only guessed at",
  "far-baking-blog": OPAQUE_ADD,
  "far-vtex": OPAQUE_ADD,
  "language-without-words": OPAQUE_ADD,
  "sly-arabic-quick-order": OPAQUE_ADD,
  "sly-dressed-challenge": OPAQUE_ADD,
  "sly-french-guest-radio": OPAQUE_ADD,
  "sly-italian-turncoat": OPAQUE_ADD,
  "sly-leaving-page": OPAQUE_ADD,
  "sly-neighbour-first": OPAQUE_ADD,
  "sly-polish-shortfall": OPAQUE_ADD,
  "sly-portuguese-code-wall": OPAQUE_ADD,
  "sly-swedish-slots": OPAQUE_ADD,
  "sly-yes-please": OPAQUE_ADD,
};
