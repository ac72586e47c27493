import type { Face } from '../rules/game-file.js';

/**
 * A throw is one integer: its total, a flag for doubles, and the first three faces. The fourth
 * face follows from the total.
 */
export type Throw = number;

export const enum ThrowBits {
  Total = 0x1ff,
  Doubles = 0x200,
  FirstFace = 10,
  FaceWidth = 7,
  Face = 0x7f,
  StoredFaces = 3,
  SnakeEyes = Doubles | 2,
}

export function packThrow(faces: readonly number[]): Throw {
  let packed = faces.length === 2 && faces[0] === faces[1] ? ThrowBits.Doubles : 0;
  for (let die = 0; die < faces.length; die++) {
    packed += faces[die];
    if (die < (ThrowBits.StoredFaces as number))
      packed |= faces[die] << (ThrowBits.FirstFace + die * ThrowBits.FaceWidth);
  }
  return packed;
}

/** With two ordinary dice, the speed die's face takes the third's place. It is 0 where that die was not thrown. */
export const enum SpeedFace {
  None = 0,
  Bus = 4,
  Tycoon = 5,
  Shift = ThrowBits.FirstFace + 2 * ThrowBits.FaceWidth,
}

export const speedFaceIn = (thrown: Throw): SpeedFace => thrown >> SpeedFace.Shift;
export const withSpeedFace = (thrown: Throw, face: number): Throw =>
  thrown | (face << SpeedFace.Shift);

/** The speed die's faces as they are written, from 1. The last is on two of its sides. */
export const SPEED_FACES: readonly Face[] = [0, 1, 2, 3, 'bus', 'tycoon'];

/** A throw as it is written, by one who has so many ordinary dice. */
export function packFaces(faces: readonly Face[], dice: number): Throw {
  const thrown = packThrow(faces.slice(0, dice).map(Number));
  return faces.length > dice ? withSpeedFace(thrown, SPEED_FACES.indexOf(faces[dice])) : thrown;
}

export function unpackFaces(thrown: Throw, dice: number): number[] {
  const faces: number[] = [];
  let rest = thrown & ThrowBits.Total;
  for (let die = 0; die < dice - 1; die++) {
    faces.push((thrown >> (ThrowBits.FirstFace + die * ThrowBits.FaceWidth)) & ThrowBits.Face);
    rest -= faces[die];
  }
  return [...faces, rest];
}

export const numberedFaces = (sides: number) =>
  Array.from({ length: sides }, (_, face) => face + 1);

/** Every way that dice with these faces can fall, each as likely as the next, or the first `most` of them. */
export function allFalls<Shown>(dice: readonly Shown[][], most = Infinity): Shown[][] {
  let falls: Shown[][] = [[]];
  for (const faces of dice) {
    const longer: Shown[][] = [];
    for (const fall of falls)
      for (const face of faces) if (longer.length < most) longer.push([...fall, face]);
    falls = longer;
  }
  return falls;
}

export const allThrows = (dice: readonly number[]): Throw[] =>
  allFalls(dice.map(numberedFaces)).map(packThrow);
