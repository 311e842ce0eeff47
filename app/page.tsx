import type { ReactElement } from "react";
import { Container } from "@/components/ui";
import { Offers } from "./home/offers";
import { OwnStores } from "./home/own-stores";
import { Promises } from "./home/promises";
import { SampleJourney, SampleVerdict } from "./home/sample";
import { ScanForm } from "./home/scan-form";

export default function HomePage(): ReactElement {
  return (
    <Container className="space-y-16 py-10 sm:py-14">
      <div className="grid items-center gap-x-16 gap-y-10 lg:grid-cols-[1fr_25rem]">
        <div className="space-y-6">
          <h1 className="text-balance font-serif text-[2.5rem] leading-[1.08] tracking-tight sm:text-6xl">
            Can an AI shopper buy from your store?
          </h1>
          <p className="max-w-xl text-pretty text-lg text-muted">
            We test whether a shopping agent can find your product, read its price and reach your checkout. You see
            where it stops, and what to change.
          </p>
          <ScanForm />
        </div>
        <SampleVerdict />
      </div>
      <div className="ruler" />
      <OwnStores />
      <SampleJourney />
      <Offers />
      <Promises />
    </Container>
  );
}
