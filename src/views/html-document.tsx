import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { printable } from './wording.js';

const NOTHING_FETCHED = "default-src 'none'; style-src 'unsafe-inline'";

/** A whole document, which fetches nothing and has no script. */
export function htmlDocument(title: string, style: string, body: ComponentChildren): string {
  const html = renderToString(
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content={NOTHING_FETCHED} />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{printable(`${title} · Rentier`)}</title>
        <style dangerouslySetInnerHTML={{ __html: style }} />
      </head>
      <body>{body}</body>
    </html>,
  );
  return `<!doctype html>\n${html}\n`;
}
