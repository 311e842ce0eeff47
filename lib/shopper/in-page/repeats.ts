const LARGE_PAGE = 5000;
/** Elements at one place of the page's structure that are all read, and how many of each make after those. */
const [READ_AT_PLACE, READ_OF_MAKE] = [40, 3];
const FIRST_SPARED = 200;
const MOST_SPARED_READ = 30;
const TELLING = "button, input, select, textarea, form, h1, iframe, script, dialog, [role]";

/** A place is a line of tags and classes from the body down. */
interface Place {
  count: number;
  makes: Map<string, number>;
  inner: Map<string, Place>;
}

let sparing: CSSStyleSheet | null = null;

function newPlace(): Place {
  return { count: 0, makes: new Map(), inner: new Map() };
}

/** Whatever in it could be a way to buy. */
function controlsOf(element: Element): string {
  const parts = [...(element.matches(TELLING) ? [element] : []), ...element.querySelectorAll(TELLING)];
  const names = parts.map((part) => `${part.localName} ${part.getAttribute("name")} ${part.textContent?.slice(0, 40)}`);
  return names.join().replace(/\d+/g, "");
}

function isOfKnownMake(element: Element, place: Place, mayHoldControls: boolean): boolean {
  const make = `${element.getElementsByTagName("*").length} ${mayHoldControls ? controlsOf(element) : ""}`;
  const alike = (place.makes.get(make) ?? 0) + 1;
  place.makes.set(make, alike);
  return alike > READ_OF_MAKE;
}

function gather(parent: Element, around: Place, repeats: Set<Element>): void {
  if (parent.localName === "select" || parent.localName === "footer") return;
  let readInTail = 0;
  let hasControls: boolean | undefined;
  let isPastWindow = false;
  const isOutOfWindow = (child: Element): boolean => {
    if (isPastWindow) return true;
    const { top, bottom, height } = child.getBoundingClientRect();
    // A list that has run this far below the window is taken not to come back to it.
    isPastWindow = top > 3 * innerHeight;
    return height === 0 || bottom <= 0 || top >= innerHeight;
  };
  for (let child = parent.firstElementChild, nth = 1; child; child = child.nextElementSibling, nth += 1) {
    const name = child.localName + (child.getAttribute("class")?.replace(/\d+/g, "") ?? "");
    const place = around.inner.get(name) ?? newPlace();
    around.inner.set(name, place);
    place.count += 1;
    if (place.count > READ_AT_PLACE) {
      hasControls ??= parent.querySelector(TELLING) !== null;
      if (isOfKnownMake(child, place, hasControls) && isOutOfWindow(child)) {
        repeats.add(child);
        continue;
      }
    }
    // Reading a spared element lays its list out again, which for many costs more than was spared.
    if (sparing && nth >= FIRST_SPARED && ++readInTail > MOST_SPARED_READ) sparing.disabled = true;
    gather(child, place, repeats);
  }
}

/**
 * The tail of a very large page's long lists, such as its thousandth review or menu link. It is out of the window and
 * offers no control that the list's head does not, so nobody reads it.
 */
export function findRepeats(): ReadonlySet<Element> {
  const repeats = new Set<Element>();
  if (document.body && document.all.length > LARGE_PAGE) gather(document.body, newPlace(), repeats);
  return repeats;
}

/** Has the browser lay out the far end of such a list only when it is scrolled to. The page's own styles outrank this. */
export function spareLayoutOfLongLists(): void {
  if (sparing || document.all.length <= LARGE_PAGE) return;
  sparing = new CSSStyleSheet();
  const tail = `:where(body * > :nth-child(n+${FIRST_SPARED}))`;
  sparing.replaceSync(`@layer{${tail}{content-visibility:auto;contain-intrinsic-size:auto 60px}}`);
  document.adoptedStyleSheets.push(sparing);
}
