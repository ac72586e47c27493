import { extname } from 'node:path';
import { InputError } from '../rules/errors.js';
import type { Report } from '../views/report/report.js';
import { type Defer, writeOutput } from './writing.js';

/** Each loads what it needs when it is called, so that a run with no report pays nothing. */
const FORMATS = new Map<string, (report: Report) => Promise<string | Uint8Array>>([
  ['.html', async (report) => (await import('../views/report/document.js')).reportHtml(report)],
  ['.svg', async (report) => (await import('../views/report/picture.js')).reportSvg(report)],
  [
    '.png',
    async (report) => {
      const { reportSvg } = await import('../views/report/picture.js');
      return (await import('../formats/png.js')).renderPng(reportSvg(report));
    },
  ],
]);

/** Does the work, and writes its report if there is a path. A bad path is refused before the work starts. */
export async function withReport<Result>(
  path: string | undefined,
  work: () => Promise<Result>,
  makeReport: (result: Result) => Promise<Report>,
  defer: Defer,
): Promise<Result> {
  if (path === undefined) return work();
  const format = FORMATS.get(extname(path).toLowerCase());
  if (!format)
    throw new InputError("a report's name must end in .html, .svg or .png.", `--report ${path}`);
  return writeOutput(
    path,
    async (append) => {
      const result = await work();
      await append(async () => format(await makeReport(result)));
      return result;
    },
    defer,
  );
}
