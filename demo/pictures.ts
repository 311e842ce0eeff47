const DRAWINGS: Record<string, [background: string, shapes: string]> = {
  "stoneware-mug": [
    "#e4e9dc",
    `<path d="M255 175h18a42 42 0 0 1 0 84h-18" fill="none" stroke="#4d6b53" stroke-width="18"/><path d="M115 145h145v135a30 30 0 0 1-30 30h-85a30 30 0 0 1-30-30z" fill="#5c7d62"/><path d="M115 275h145v5a30 30 0 0 1-30 30h-85a30 30 0 0 1-30-30z" fill="#d8c3a0"/><ellipse cx="187.5" cy="145" rx="72.5" ry="11" fill="#3b5340"/><path d="M170 115c-14-18 14-26 0-46m36 46c-14-18 14-26 0-46" fill="none" stroke="#fff" stroke-width="6" stroke-linecap="round"/>`,
  ],
  "gooseneck-kettle": [
    "#f3e6d3",
    `<path d="M140 285c-70 0-22-115-78-122" fill="none" stroke="#2d3436" stroke-width="12" stroke-linecap="round"/><path d="M255 180h50l28 85" fill="none" stroke="#a9713f" stroke-width="18" stroke-linecap="round" stroke-linejoin="round"/><path d="M160 160h100l32 150H128z" fill="#2d3436"/><rect x="168" y="148" width="84" height="13" rx="5" fill="#4a5457"/><circle cx="210" cy="135" r="14" fill="#a9713f"/>`,
  ],
  "linen-apron": [
    "#dfe7ea",
    `<path d="M170 122c0-75 60-75 60 0M130 190c-40 0-45 35-50 60m190-60c40 0 45 35 50 60" fill="none" stroke="#3f5c70" stroke-width="7" stroke-linecap="round"/><path d="M162 118h76c0 40 10 62 36 68l6 124H120l6-124c26-6 36-28 36-68z" fill="#587a91"/><rect x="162" y="218" width="76" height="52" rx="8" fill="#7697ac"/>`,
  ],
  "dome-table-lamp": [
    "#f1e0d8",
    `<path d="M125 185h150l45 125H80z" fill="#fff6dc" opacity=".8"/><rect x="193" y="180" width="14" height="122" fill="#8f4a32"/><path d="M105 188a95 95 0 0 1 190 0z" fill="#c0643f"/><rect x="150" y="296" width="100" height="14" rx="7" fill="#8f4a32"/>`,
  ],
  "serving-bowl": [
    "#dde3ee",
    `<circle cx="165" cy="192" r="36" fill="#e9a13b"/><circle cx="232" cy="188" r="38" fill="#efc550"/><path d="M232 152c4-24 22-30 38-28-2 20-18 30-38 28" fill="#5c7d62"/><rect x="160" y="294" width="80" height="16" rx="4" fill="#cfd3da"/><path d="M75 205h250c-6 60-60 95-125 95S81 265 75 205" fill="#fff"/><path d="M80 224h240" stroke="#3f5c8a" stroke-width="7"/>`,
  ],
  "oak-cutting-board": [
    "#ebe6dc",
    `<path d="M182 85a18 18 0 0 1 36 0v45h32a22 22 0 0 1 22 22v136a22 22 0 0 1-22 22H150a22 22 0 0 1-22-22V152a22 22 0 0 1 22-22h32z" fill="#c8955c"/><circle cx="200" cy="88" r="7" fill="#ebe6dc"/><path d="M160 155c10 45-8 85 2 132m38-137c-8 50 10 90 0 142m40-137c8 45-8 85 0 130" fill="none" stroke="#b07c45" stroke-width="4" stroke-linecap="round"/>`,
  ],
  "bud-vase": [
    "#f2e9d9",
    `<path d="M200 185c0-45-12-70-30-95m30 95c2-35 16-55 38-70" fill="none" stroke="#4d6b53" stroke-width="5"/><circle cx="168" cy="84" r="18" fill="#e9a13b"/><circle cx="242" cy="112" r="13" fill="#fff"/><path d="M182 170h36v32c62 24 56 108 14 108h-64c-42 0-48-84 14-108z" fill="#b5603e"/>`,
  ],
  "glass-carafe": [
    "#dcebe7",
    `<rect x="180" y="82" width="40" height="36" rx="6" fill="#c8955c"/><path d="M174 108h52v55l44 118a22 22 0 0 1-21 29h-98a22 22 0 0 1-21-29l44-118z" fill="#f6fbfa" stroke="#8fb8b0" stroke-width="4"/><path d="M155 225h90l20 58a16 16 0 0 1-16 22h-98a16 16 0 0 1-16-22z" fill="#a9d3cd"/>`,
  ],
};

export function picturePath(slug: string): string {
  return `/pictures/${slug}.svg`;
}

export function drawPicture(slug: string): string {
  const [background, shapes] = DRAWINGS[slug] ?? ["#eee", ""];
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 400" width="400" height="400"><rect width="400" height="400" fill="${background}"/><ellipse cx="200" cy="312" rx="120" ry="10" opacity=".08"/>${shapes}</svg>`;
}
