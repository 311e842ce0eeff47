import * as A from "@ariakit/react";
import { useState } from "react";
import { $, post } from "../kit/browser.js";
import { mount } from "../kit/react.js";

function Achat({ p }) {
  const [format, setFormat] = useState("");
  const [open, setOpen] = useState(false);
  return (
    <>
      <A.SelectProvider value={format} setValue={setFormat}>
        <A.SelectLabel>Format</A.SelectLabel>
        <A.Select>
          {format || "Faites un choix"}
          <A.SelectArrow />
        </A.Select>
        <A.SelectPopover portal className="liste">
          {p.options.format.map((v) => (
            <A.SelectItem key={v} value={v} disabled={p.soldOut.includes(v)} />
          ))}
        </A.SelectPopover>
      </A.SelectProvider>
      <p>
        <A.Button
          accessibleWhenDisabled
          disabled={!format}
          onClick={() => post("/api/panier", { id: p.id, format }).then(() => setOpen(true))}
        >
          Ajouter au panier
        </A.Button>
      </p>
      <A.Dialog open={open} onClose={() => setOpen(false)} className="fenetre">
        <A.DialogHeading>C’est dans le panier!</A.DialogHeading>
        <p>
          {p.name}, {format}
        </p>
        <A.DialogDismiss>Continuer à magasiner</A.DialogDismiss> <a href="/fr/caisse">Passer à la caisse</a>
      </A.Dialog>
    </>
  );
}
if ($("#app")) mount(<Achat p={JSON.parse($("#app").dataset.product)} />);
