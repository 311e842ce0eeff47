import type { CSSProperties, ReactElement } from "react";
import type { MarkedPicture, Marker } from "./trace-markers";

const CLEARANCE = 5;
const DETAIL = { width: 460, margin: 22 };
/** A printed page has room for a picture this tall. */
const PRINT_HEIGHT_MM = 170;

export const NUMBER_DOT =
  "grid shrink-0 place-items-center rounded-full bg-marker font-mono font-semibold text-black text-xs";

function MarkerOutline({ marker, picture }: { marker: Marker; picture: MarkedPicture }): ReactElement {
  const { x, y, width, height } = marker.box;
  const share = (length: number, whole: number): string => `${((length / whole) * 100).toFixed(3)}%`;
  const place = {
    left: share(x - CLEARANCE, picture.width),
    top: share(y - CLEARANCE / 2, picture.height),
    width: share(width + 2 * CLEARANCE, picture.width),
    height: share(height + CLEARANCE, picture.height),
  };
  const side = x < picture.width / 14 ? "left-full ml-1" : "right-full mr-1";
  return (
    <span
      id={marker.id}
      role="img"
      aria-label={`Marker ${marker.number}: ${marker.value}`}
      tabIndex={-1}
      style={place}
      className="absolute scroll-my-48 rounded-xs outline-2 outline-marker outline-offset-0 target:z-10 target:shadow-[0_0_0_20000px_rgb(0_0_0/0.4)] target:outline-3 max-sm:outline-1 print:shadow-none!"
    >
      <span
        className={`absolute top-1/2 size-[1.125rem] -translate-y-1/2 ring-1 ring-white max-sm:size-3 max-sm:text-[0.5rem] print:size-3.5 print:text-[0.6rem] ${NUMBER_DOT} ${side}`}
      >
        {marker.number}
      </span>
    </span>
  );
}

/** The whole page, in a frame that scrolls. A link to a marker brings it into view and dims the rest. */
export function TracePicture({ picture, label }: { picture: MarkedPicture; label: string }): ReactElement {
  const { id, src, image_width: width, image_height: height, markers } = picture;
  const printWidth = { "--print-width": `${Math.round((PRINT_HEIGHT_MM * width) / height)}mm` } as CSSProperties;
  return (
    <section
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must be reachable by keyboard
      tabIndex={0}
      style={printWidth}
      className="max-h-[26rem] break-inside-avoid overflow-y-auto rounded-lg border border-line lg:max-h-[min(42rem,85vh)] print:max-h-none print:max-w-(--print-width) print:overflow-visible"
    >
      <div className="relative overflow-clip bg-white">
        <svg viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label} className="block w-full">
          <image id={id} href={src} width={width} height={height} />
        </svg>
        {markers.map((marker) => (
          <MarkerOutline key={marker.id} marker={marker} picture={picture} />
        ))}
      </div>
    </section>
  );
}

/** One marker's place, large enough to read on a phone and on paper. */
export function TraceDetail({ picture, marker: { box } }: { picture: MarkedPicture; marker: Marker }): ReactElement {
  const width = Math.min(picture.width, Math.max(DETAIL.width, box.width + 2 * DETAIL.margin));
  const x = Math.max(0, Math.min(box.x - DETAIL.margin, picture.width - width));
  const viewBox = [x, Math.max(0, box.y - DETAIL.margin), width, box.height + 2 * DETAIL.margin].join(" ");
  const ring = {
    x: box.x - CLEARANCE,
    y: box.y - CLEARANCE / 2,
    width: box.width + 2 * CLEARANCE,
    height: box.height + CLEARANCE,
  };
  return (
    <svg
      viewBox={viewBox}
      aria-hidden="true"
      className="mt-2 w-full max-w-sm rounded-sm border border-line bg-white lg:hidden print:block print:max-w-64"
    >
      <use href={`#${picture.id}`} transform={`scale(${picture.width / picture.image_width})`} />
      <rect {...ring} rx="3" fill="none" strokeWidth="2" vectorEffect="non-scaling-stroke" className="stroke-marker" />
    </svg>
  );
}
