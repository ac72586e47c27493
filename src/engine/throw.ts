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

export function facesOf(thrown: Throw, dice: number): number[] {
  const faces: number[] = [];
  let rest = thrown & ThrowBits.Total;
  for (let die = 0; die < dice - 1; die++) {
    faces.push((thrown >> (ThrowBits.FirstFace + die * ThrowBits.FaceWidth)) & ThrowBits.Face);
    rest -= faces[die];
  }
  return [...faces, rest];
}

/** Every way that the dice can fall, each as likely as the next. */
export function allThrows(dice: readonly number[]): Throw[] {
  return dice
    .reduce<number[][]>(
      (falls, faces) =>
        falls.flatMap((fall) => Array.from({ length: faces }, (_, face) => [...fall, face + 1])),
      [[]],
    )
    .map(packThrow);
}
