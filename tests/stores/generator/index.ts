import { SURE_WORDS } from "@/lib/lexicon";
import * as p from "../parts";
import { broken, CHECKOUT, type TestStore, working } from "../test-store";
import { DEFECTS } from "./defects";
import { type Random, seededRandom } from "./random";
import { CHECKOUTS, OVERLAYS, TRAITS } from "./traits";

const BROKEN_SHARE = 0.25;

function scrambledWords(random: Random): p.Words {
  const words = random.chance(0.3) ? p.languages.en : random.pick(Object.values(p.languages));
  const { cart, add, checkout } = words.wordings;
  const products = random.shuffle(words.products);
  return { ...words, products, cart: random.pick(cart), add: random.pick(add), checkout: random.pick(checkout) };
}

/** Moves the add control among its neighbours, and surrounds the page's content with filler in any order. */
function scrambledOrder(random: Random, { layout = p.topBar, control = p.submitButton }: p.Design): p.Design {
  const filler: p.Part = ({ words }) =>
    `<p class="c-note">${words.description} <a href="/about">${words.about}</a></p>`;
  const share: p.Part = () => `<button type="button" onclick="post('/wishlist')">♡</button>`;
  const controls = random.shuffle([control, share, filler]);
  const blocks = random.shuffle(["content", "filler", "filler"]);
  return {
    control: (view, product) => p.each(controls, (part) => part(view, product)),
    layout: (view, content) =>
      layout(
        view,
        p.each(blocks, (block) => (block === "content" ? content : filler(view))),
      ),
  };
}

function merge(designs: p.Design[]): p.Design {
  return Object.assign({}, ...designs, { extras: designs.flatMap(({ extras = [] }) => extras) });
}

function whyAddUndecided({ control, words, paths }: p.Design): string | undefined {
  const mayOrder = control === p.buyNowButton || !SURE_WORDS.addToCart.within(words?.add ?? "");
  const isOpaque = paths === p.queryPaths || paths === p.opaquePaths;
  return mayOrder && isOpaque ? "the add control may mean ordering, and its address does not say cart" : undefined;
}

function whyCheckoutUndecided({ cartAction, words }: p.Design): string | undefined {
  const posts = [p.checkoutSubmit, p.afterWallets, p.requiredTerms, p.termsEnableButton].some(
    (part) => part === cartAction,
  );
  const mayOrder = !SURE_WORDS.checkout.equals(words?.checkout ?? "");
  return posts && mayOrder ? "the cart's button may mean ordering, and its address does not say checkout" : undefined;
}

/** The same seed always gives the same store. */
export function generateStore(seed: number): TestStore {
  const random = seededRandom(seed);
  const words = scrambledWords(random);
  const groups = [...TRAITS, ...[CHECKOUTS, OVERLAYS].filter(() => random.chance(0.35))];
  const traits = groups.map((group) => random.pick(Object.entries(group)));
  const mixed = merge(traits.map(([, design]) => design));
  const design: p.Design = {
    ...mixed,
    ...scrambledOrder(random, mixed),
    words,
    products: p.changeFirst(p.catalogue(words, mixed.range), random.pick([0, 0, 0, 1]), { inStock: false }),
    paths: random.pick([p.localPaths(words), p.localPaths(p.languages.en), p.flatPaths, p.queryPaths, p.opaquePaths]),
    className: random.pick([p.hashedClasses(`${seed}`), p.hashedClasses(`${-seed}`), p.prefixedClasses(`t${seed}`)]),
  };
  const name = `generated-${seed}`;
  const exercises = [words.lang, ...traits.map(([trait]) => trait)].join(", ");
  const addUndecided = whyAddUndecided({ ...design, control: mixed.control });
  if (!random.chance(BROKEN_SHARE))
    return { ...working(name, exercises, design), undecided: addUndecided ?? whyCheckoutUndecided(design) };
  const [defect, [expected, damage]] = random.pick(Object.entries(DEFECTS));
  const undecided =
    addUndecided ?? (expected.failedCheck === CHECKOUT ? whyCheckoutUndecided({ ...design, ...damage }) : undefined);
  return { ...broken(name, `${defect}; ${exercises}`, expected, { ...design, ...damage }), undecided };
}
