import type { Photograph, Quote, Trace } from "@/lib/run/trace";
import type { Box } from "@/lib/run/vocabulary";
import { fitsMeasuredSpace, usablePhotograph } from "@/lib/traces/picture";
import type { ImageUrl } from "./sources";

export interface Marker {
  id: string;
  number: number;
  box: Box;
  /** The words under it. */
  value: string;
}

export interface MarkedPicture extends Photograph {
  /** Of the image in the page, so that a detail can show it again without a second copy. */
  id: string;
  src: string;
  /** False when the image has another shape than the measured space. It then has no markers. */
  fits: boolean;
  markers: Marker[];
}

export function markerOf(markers: readonly Marker[], { box }: Quote): Marker | null {
  const sides = ["x", "y", "width", "height"] as const;
  return markers.find((marker) => sides.every((side) => marker.box[side] === box?.[side])) ?? null;
}

/** Null when there is no image to show, and so nothing to mark. An answer that quotes a fact shares its marker. */
export function markedPicture(trace: Trace, id: string, imageUrl: ImageUrl): MarkedPicture | null {
  const photograph = usablePhotograph(trace.photograph);
  const src = photograph && imageUrl(photograph.image);
  if (!photograph || !src) return null;
  const fits = fitsMeasuredSpace(photograph);
  const markers: Marker[] = [];
  for (const quote of fits ? [...trace.facts, ...(trace.question?.quotes ?? [])] : []) {
    const { box, value } = quote;
    const number = markers.length + 1;
    if (box && !markerOf(markers, quote)) markers.push({ id: `${id}-marker-${number}`, number, box, value });
  }
  return { ...photograph, id: `${id}-image`, src, fits, markers };
}
