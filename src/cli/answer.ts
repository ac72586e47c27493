import { extname } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../rules/errors.js';
import type { Report } from '../views/report/report.js';
import { reportText } from '../views/text/report.js';
import { print } from './output.js';
import { type ReportFlags, withReport } from './report.js';

export function takesHtmlReport(command: Command): Command {
  return command.option('--report <file>', 'write a report with charts, as .html', (path) => {
    if (extname(path).toLowerCase() === '.html') return path;
    throw new InputError(`the report of ${command.name()} must end in .html.`, `--report ${path}`);
  });
}

/** Does a command's work, and gives its answer as the flags ask: as text or JSON, and as a report. */
export async function answer<Result extends object>(
  command: Command,
  work: () => Promise<Result>,
  reportOf: (result: Result) => Promise<Report>,
): Promise<void> {
  const { report, json } = command.opts<ReportFlags & { json?: boolean }>();
  const result = await withReport(report, work, reportOf);
  const text = json ? '' : reportText(await reportOf(result));
  print(result, json, () => text);
}
