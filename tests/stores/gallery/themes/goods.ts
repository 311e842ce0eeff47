/** A dozen products. The first is sold out, and each of the others lacks its first value. */
export function dozen(names: string, values = "", basePrice = 24, step = 7): string {
  const stocked = values.replace(",", "-,");
  const soldOut = `${values.replaceAll(",", "-,")}-`;
  return names
    .split(",")
    .map((name, n) => `${name}|${basePrice + n * step}|${n === 0 ? soldOut : stocked}`)
    .join(";");
}

export const CLOTHES =
  "Harbour Jacket,Boxy Tee,Boxy Tee Long Sleeve,Field Shirt,Rib Tank,Chore Coat,Pleat Trouser,Camp Short,Merino Crew,Loop Hoodie,Slip Dress,Wrap Skirt";
export const HOMEWARE =
  "Arc Lamp,Bread Basket,Bar Cart,Linen Napkins,Stone Vase,Oak Stool,Wall Clock,Jute Rug,Glass Carafe,Tea Tray,Door Hook,Bath Mat";
export const PANTRY =
  "Kenya Peaberry,House Blend,Night Shift Decaf,Huila Reserve,Sidamo Natural,Sumatra Dark,Breakfast Roast,Cold Brew Blend,Antigua Estate,Espresso No. 4,Cerrado Pulp,Winter Blend";
export const TOOLS =
  "Torque Wrench,Socket Set,Bench Vise,Claw Hammer,Spirit Level,Pipe Cutter,Tool Bag,Hex Keys,Wire Stripper,Tape Measure,Block Plane,Coping Saw";
