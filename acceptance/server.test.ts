import { PRESETS } from 'rentier/core';
import { expect, it } from 'vitest';
import { jsonOf, serving } from '../test/server/serving.js';

it.each(Object.entries(PRESETS))(
  'the server plays the default run of %s',
  async (preset, { games }) => {
    const { post } = await serving();
    expect(await jsonOf(post('/api/simulate', { game: { preset } }))).toMatchObject({
      preset,
      games,
    });
  },
);
