import type { ReactElement } from "react";
import { Button } from "@/components/ui";
import { VIEWPORTS } from "@/lib/run/document";
import type { Device } from "@/lib/run/journey-choice";
import type { Box } from "@/lib/run/vocabulary";

const CLEARANCE = 10;

function Outline({ box }: { box: Box }): ReactElement {
  const ring = {
    x: box.x - CLEARANCE,
    y: box.y - CLEARANCE,
    width: box.width + 2 * CLEARANCE,
    height: box.height + 2 * CLEARANCE,
    rx: CLEARANCE,
    fill: "none",
    vectorEffect: "non-scaling-stroke",
  };
  return (
    <>
      <rect {...ring} strokeWidth="6" className="stroke-white" />
      <rect {...ring} strokeWidth="3" className="stroke-marker" />
    </>
  );
}

interface ScreenshotProps {
  /** Unique on the page. */
  id: string;
  src: string;
  label: string;
  box: Box | null;
  device?: Device;
}

/** A viewport with one control outlined. It enlarges as a popover, which needs no script and no second copy. */
export function Screenshot({ id, src, label, box, device = "desktop" }: ScreenshotProps): ReactElement {
  const viewport = VIEWPORTS[device];
  const viewBox = `0 0 ${viewport.width} ${viewport.height}`;
  return (
    <>
      <button
        type="button"
        popoverTarget={`${id}-large`}
        aria-label={`Enlarge: ${label}`}
        className="block w-full cursor-zoom-in -outline-offset-2"
      >
        <svg viewBox={viewBox} aria-hidden="true" className="max-h-96 w-full bg-white">
          <g id={id}>
            <image href={src} {...viewport} />
            {box && <Outline box={box} />}
          </g>
        </svg>
      </button>
      <div
        id={`${id}-large`}
        popover="auto"
        className="m-auto w-[min(96vw,120vh)] rounded-lg border border-line bg-surface text-ink backdrop:bg-black/70"
      >
        <div className="flex items-center justify-between gap-4 px-4 py-3">
          <p className="min-w-0">{label}</p>
          <Button variant="secondary" size="small" popoverTarget={`${id}-large`} popoverTargetAction="hide">
            Close
          </Button>
        </div>
        <svg viewBox={viewBox} role="img" aria-label={label} className="max-h-[85vh] w-full bg-white">
          <use href={`#${id}`} />
        </svg>
      </div>
    </>
  );
}
