import { readFileSync } from 'node:fs';
import { OpenAPIHono, type RouteConfig } from '@hono/zod-openapi';
import { z } from 'zod';
import { LISTS } from '../commands/list/command.js';
import { gameSchema } from '../formats/game-schema.js';
import { builtFile } from '../formats/installed.js';
import { grouped } from '../rules/errors.js';
import type { Options } from '../rules/option.js';
import { WHICH_GAME } from '../rules/seed.js';
import { capitalised } from '../views/wording.js';
import { JOGO_PATH } from './jogo.js';
import { SERVER_LIMITS } from './limits.js';
import { type Route, ROUTES } from './routes.js';

/** JSON Schema of an object. */
type ObjectSchema = { type: 'object'; properties: Record<string, object>; required?: string[] };

/** By command. The build derives them from the results' types. */
const RESULTS = JSON.parse(readFileSync(builtFile('server/results.json'), 'utf8')) as Record<
  string,
  ObjectSchema
>;

/** Only to be described: each option's own reader does the checking. */
const describeOptions = (options: Options) =>
  Object.fromEntries(
    Object.entries(options).map(([name, { schema, help = '', default: value }]) => [
      name,
      z
        .unknown()
        .meta({ description: capitalised(help), default: value, ...schema })
        .optional(),
    ]),
  );

const jogoResult = z.strictObject({
  winner: z.string(),
  players: z.array(z.string()).describe('By final balance, highest first'),
});

const errorResult = z
  .object({
    error: z.string().describe('The cause'),
    place: z.string().optional().describe('The option, or the path into the game, that is wrong'),
  })
  .meta({ id: 'Error' });

const json = (description: string, schema: z.ZodType | ObjectSchema) => ({
  description,
  content: { 'application/json': { schema } },
});

const answers = (result: z.ZodType | ObjectSchema) => ({
  200: json('The answer', result),
  400: json('Bad input', errorResult),
});

function commandRoutes(name: string, { summary, options, work }: Route): RouteConfig[] {
  const path = `/api/${name}`;
  const responses = {
    ...answers(RESULTS[name]),
    503: {
      ...json('The server is full', errorResult),
      headers: z.object({ 'Retry-After': z.int().describe('Seconds to wait') }),
    },
  };
  const body = z.strictObject({ game: gameSchema.optional(), ...describeOptions(options) });
  const post: RouteConfig = {
    method: 'post',
    path,
    summary,
    request: { body: { ...json('The game and the options', body), required: work !== undefined } },
    responses: {
      ...responses,
      413: json(`A body of more than ${grouped(SERVER_LIMITS.bodyBytes)} bytes`, errorResult),
      415: json('A compressed body', errorResult),
      ...(work && {
        422: json(`Games times the turn limit is past ${grouped(work.mostTurns)}`, errorResult),
      }),
    },
  };
  if (work) return [post];
  return [
    post,
    {
      method: 'get',
      path,
      summary,
      request: { query: z.object(describeOptions(options)) },
      responses,
    },
  ];
}

export function openApiDocument(version: string): object {
  const routes: RouteConfig[] = [
    ...(['get', 'post'] as const).map((method) => ({
      method,
      path: JOGO_PATH,
      summary: 'Play one simple-five game',
      request: { query: z.object(describeOptions({ seed: WHICH_GAME.seed })) },
      responses: answers(jogoResult),
    })),
    ...Object.entries(ROUTES).flatMap(([name, route]) => commandRoutes(name, route)),
    ...LISTS.map((list) => ({
      method: 'get' as const,
      path: `/api/${list}`,
      summary: `Show the ${list}`,
      responses: {
        200: json('The list', {
          type: 'object',
          properties: { [list]: RESULTS.list.properties[list] },
          required: [list],
        }),
      },
    })),
  ];
  const described = new OpenAPIHono();
  for (const route of routes) described.openAPIRegistry.registerPath(route);
  return described.getOpenAPI31Document({ openapi: '3.1.0', info: { title: 'Rentier', version } });
}
