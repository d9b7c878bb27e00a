import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Filter } from '../../core/database/filters/types';
import { reportOn, reportSubjectOf, writeReport, type ReportFormat } from '../../core/report/report';
import type { ReportRefusal } from '../../core/report/subject';
import { printable, quoted } from '../../core/text/printable';
import { finished } from '../../core/work/work';
import { EXIT, usageFailure } from '../../node/files/failure';
import { columns, type Arguments, type Command } from '../command';
import { FILTER_OPTIONS, filtersIn, queryIn } from '../database/filterOptions';
import { SCAN_OPTIONS, DatabaseScan } from '../database/scan';
import { stderr, stdout } from '../io/output';
import { REPERTOIRE_OPTIONS, repertoiresIn } from '../repertoire/repertoires';
import { counted } from '../report';

const EXIT_CODES = { nothing: EXIT.invalid, several: EXIT.usage, tooMany: EXIT.data };

function formatIn(args: Arguments): ReportFormat {
  if (args.has('html') && args.has('json')) throw usageFailure('give --html or --json, not both');
  const out = args.text('out') ?? '';
  if (/\.(pdf|docx?|xlsx?|png|pgn)$/i.test(out))
    throw usageFailure(`a report is Markdown, HTML or JSON, not ${quoted(out)}. For a PDF, print the page`);
  const ending = /\.(html?|json)$/i.exec(out)?.[1].toLowerCase();
  if (args.has('json') || (ending === 'json' && !args.has('html'))) return { format: 'json' };
  if (!args.has('html') && !ending) return { format: 'markdown' };
  return { format: 'html', template: readFileSync(join(__dirname, 'report.html'), 'utf8') };
}

/** As it can be pasted into a shell, whatever a file has put into it. */
function optionFor({ name, text, isNegated }: Filter): string {
  const value = isNegated ? `${name}:${text}` : text;
  const quotedValue = /["$`\\!]/.test(value) ? `'${value.replaceAll("'", "'\\''")}'` : `"${value}"`;
  return `--${isNegated ? 'not' : name} ${/^[\w.:]+$/.test(value) ? value : quotedValue}`;
}

function refuse({ refusal, reason, candidates = [] }: ReportRefusal): number {
  stderr.line(printable(`scoresheet: ${refusal}`));
  const rows = candidates.map(({ name, games, filters }) => {
    const options = filters.map(optionFor).join(' ');
    return [printable(`${name} (${counted(games, 'game')})`), printable(options)] as const;
  });
  if (rows.length > 0) stderr.line(columns(rows));
  return EXIT_CODES[reason];
}

export const report: Command = {
  usage: '--player NAME | --event NAME [filters] [options] PATH…',
  summary: "Prepares you for an opponent, or prints a tournament's table. It writes Markdown.",
  options: {
    ...FILTER_OPTIONS,
    ...REPERTOIRE_OPTIONS,
    html: { help: 'write a page with diagrams and charts, which prints well' },
    json: { help: 'write the figures as one JSON object' },
    ...SCAN_OPTIONS,
  },
  remarks:
    'Exit codes: 0 done, 1 no game was found or the repertoire has an error,\n64 wrong call or a name that fits several, 65 unusable input, 66 unreadable file.',
  async run(args) {
    const query = await queryIn(args);
    const subject = reportSubjectOf(query);
    if (!subject) throw usageFailure('give --player or --event');
    const hasRepertoire = args.has('repertoire') || args.has('side');
    if (hasRepertoire && subject.name === 'event') throw usageFailure('--repertoire needs --player');
    const format = formatIn(args);
    const { chosen = [], exitCode = EXIT.ok } = hasRepertoire ? await repertoiresIn(args) : {};
    const scan = new DatabaseScan('report', args);
    const made = await scan.withSelection(
      query,
      'counting',
      (all) => finished(reportOn({ subject, filters: filtersIn(args) }, all, chosen)),
      subject,
    );
    if (!scan.hasAnswer) return scan.failureCode;
    if ('refusal' in made) return scan.failureCode || refuse(made);
    stdout.writeText(writeReport(made, format));
    return scan.failureCode || exitCode;
  },
};
