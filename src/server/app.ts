import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { HttpBindings } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { type Context, Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { LISTS } from '../commands/list/command.js';
import { builtFile, MANIFEST } from '../formats/installed.js';
import { InputError, errorMessage, quote } from '../rules/errors.js';
import { readSeed } from '../rules/seed.js';
import { unwrapReply } from '../run/reply.js';
import type { Answerer } from './answerer.js';
import { type Backlog, HttpExchange } from './exchange.js';
import { JOGO_PATH, playJogo } from './jogo.js';
import { SERVER_LIMITS } from './limits.js';
import { openApiDocument } from './openapi.js';
import { totalBytes, type JsonChunk, unpacking } from './packed-json.js';
import { ROUTES } from './routes.js';
import { answer } from './worker.js';

type Served = { Bindings: HttpBindings };

function dropStalledReaders(app: Hono<Served>): void {
  app.use(async ({ env: { outgoing } }, next) => {
    // Until its answer is ready, a connection is rightly silent.
    outgoing.setTimeout(0);
    await next();
    outgoing.setTimeout(1000 * SERVER_LIMITS.stalledReaderSeconds);
  });
}

function addCommands(app: Hono<Served>, answerer: Answerer): void {
  const backlog: Backlog = { bytes: 0 };

  async function respond(
    context: Context<Served>,
    ask: (exchange: HttpExchange) => Promise<JsonChunk[]>,
  ) {
    const exchange = new HttpExchange(context.env, backlog);
    const pieces = await ask(exchange);
    const length = totalBytes(pieces);
    exchange.hold(length);
    return context.body(unpacking(pieces), 200, {
      'Content-Type': 'application/json',
      'Content-Length': String(length),
    });
  }

  const post = (context: Context<Served>, name: string) =>
    respond(context, async (exchange) => {
      const text = await exchange.readBody();
      const body = text === '' && !ROUTES[name].work ? '{}' : text;
      return answerer.answer({ name, body }, exchange.over);
    });

  // An address can hold no game, and asks for no work, so it is answered here and waits for nothing.
  const get = (context: Context<Served>, name: string, options: object) =>
    respond(context, async () =>
      unwrapReply(await answer({ name, body: JSON.stringify(options) })),
    );

  for (const [name, { work }] of Object.entries(ROUTES)) {
    const path = `/api/${name}`;
    app.post(path, (context) => post(context, name));
    if (!work) app.get(path, (context) => get(context, name, context.req.query()));
  }
  for (const which of LISTS) app.get(`/api/${which}`, (context) => get(context, 'list', { which }));
}

function addOpenApi(app: Hono<Served>): void {
  const { version } = JSON.parse(readFileSync(MANIFEST, 'utf8')) as { version: string };
  const document = openApiDocument(version);
  app.get('/api/openapi.json', (context) => context.json(document));
}

function addPage(app: Hono<Served>): void {
  const root = fileURLToPath(builtFile('web/'));
  if (!existsSync(root)) return;
  // The names in assets/ change with their contents. An old index.html would ask for ones that are gone.
  app.get('*', (context, next) => {
    if (!context.req.path.startsWith('/assets/')) context.header('Cache-Control', 'no-cache');
    return next();
  });
  app.get('*', serveStatic({ root }));
}

function refuseRoute(app: Hono<Served>, context: Context<Served>): Response {
  const { method, path } = context.req;
  const routes = app.routes.filter((route) => route.path === path && route.method !== 'ALL');
  const allowed = path === '/' ? ['GET'] : [...new Set(routes.map((route) => route.method))];
  if (allowed.length === 0 || allowed.includes(method)) {
    const error = `there is nothing at ${quote(path)}: /api/openapi.json lists the routes.`;
    return context.json({ error }, 404);
  }
  return context.json({ error: `${path} takes ${allowed.join(' or ')}, not ${method}.` }, 405, {
    Allow: allowed.join(', '),
  });
}

function toRefusal(error: Error, context: Context<Served>): Response | null {
  if (error instanceof InputError) {
    return context.json({ error: error.message, ...(error.place && { place: error.place }) }, 400);
  }
  if (!(error instanceof HTTPException)) return null;
  if (error.status === 503) context.header('Retry-After', String(SERVER_LIMITS.retryAfterSeconds));
  return context.json({ error: error.message }, error.status);
}

/** Every route, and the JSON of every error. */
export function createApp(answerer: Answerer, onFailure: (error: unknown) => void): Hono<Served> {
  const app = new Hono<Served>();
  dropStalledReaders(app);
  app.on(['GET', 'POST'], JOGO_PATH, (context) =>
    context.json(playJogo(readSeed(context.req.query('seed')))),
  );
  addCommands(app, answerer);
  addOpenApi(app);
  addPage(app);
  app.notFound((context) => refuseRoute(app, context));
  app.onError((error, context) => {
    const refusal = toRefusal(error, context);
    if (refusal) return refusal;
    // A client that has left is no failure of ours.
    if (!context.env.incoming.socket.destroyed) onFailure(error);
    return context.json({ error: `the server failed: ${errorMessage(error)}` }, 500);
  });
  return app;
}
