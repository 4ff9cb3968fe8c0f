/** One random number: a point strictly between 0 and 1. The student's own arithmetic turns it into a face. */
export interface Draw {
  point: number;
  /** The die that the point was chosen for, or 0. It lets `nextInt() % sides` land on the same face. */
  sides: number;
}

/** The draws of one run. They replace every generator's own, seeded or not. */
export interface Script {
  draws: Draw[];
  /** Draws past the end come from `seededDraws`. Without this, one more draw ends the run. */
  rest?: { seed: number; sides: number };
}

/** The middle of a face's interval. Faces count from 1. */
export function drawOf(face: number, sides: number): Draw {
  return { point: (face - 0.5) / sides, sides };
}

export function faceOf({ point, sides }: Draw): number {
  return Math.floor(point * sides) + 1;
}

/** An endless stream of draws: whole faces, or any point where `sides` is 0. Every driver makes the same stream. */
export function seededDraws(seed: number, sides: number): () => Draw {
  let state = seed | 0;
  return () => {
    // A Weyl sequence through MurmurHash3's finaliser, so that neighbouring seeds have nothing in common.
    state = seedAfter(state, 1);
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    const point = (((bits ^ (bits >>> 16)) >>> 0) + 0.5) / 2 ** 32;
    return sides === 0 ? { point, sides } : drawOf(faceOf({ point, sides }), sides);
  };
}

/** The seed whose stream is this one's without its first draws. */
export function seedAfter(seed: number, draws: number): number {
  return (seed + Math.imul(draws, 0x9e3779b9)) | 0;
}

/** A whole number below `range` that gives the draw's face both when scaled down and when taken modulo the sides. */
export function wholeNumberOf({ point, sides }: Draw, range: number): number {
  const scaled = Math.floor(point * range);
  if (sides === 0 || range < 2 * sides * sides) return scaled;
  const face = Math.floor(point * sides);
  const near = scaled - (scaled % sides) + face;
  if (near * sides < face * range) return near + sides;
  return near * sides >= (face + 1) * range ? near - sides : near;
}
