// Writes the game file's JSON Schema, for editors.
import { writeFileSync } from 'node:fs';
import { z } from 'zod';
import { gameSchema } from '../build/src/formats/game-schema.js';

const { properties, ...schema } = z.toJSONSchema(z.strictObject(gameSchema.shape), {
  target: 'draft-7',
});
// Unlike a request to the server, a file may name its board by a path.
const board = { anyOf: [properties.board, { type: 'string', description: "A board file's path" }] };
writeFileSync(
  'dist/game.schema.json',
  `${JSON.stringify({ ...schema, title: 'Rentier game file', properties: { ...properties, board } }, null, 2)}\n`,
);
