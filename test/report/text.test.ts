// What a file says stays text in a report.
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { writeReport } from '../../core/report/report';
import { reportOf } from '../support/reports';
import { played } from '../support/rounds';

const NAME = 'Roy <img src=x onerror=alert(1)> [a](b) | *c* `d` {{title}} $1 www.a.org';
const games = [
  played('1. e4 e5 1-0', { White: NAME, Event: `# ${NAME}`, Site: '1. <b>' }),
  played('1. d4 d5 *', { Black: 'Esc\u001b[2J', Event: `# ${NAME}` }),
];
const reports = [{ player: 'onerror' }, { event: 'onerror' }].map((filters) => [
  Object.keys(filters)[0],
  reportOf(games, filters),
]);
const textOf = (html) =>
  html
    .replace(/<[^>]*>/g, '')
    .replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code))
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>');

test.each(reports)('in Markdown on the %s', (_, report) => {
  const markdown = writeReport(report, { format: 'markdown' });
  const html = new MarkdownIt({ html: true, linkify: true }).render(markdown);
  expect(textOf(html)).toContain(NAME);
  expect(html).not.toMatch(/<(img|a|em|code|b|ol)\b/);
  expect(markdown).not.toContain('\u001b');
});

test.each(reports)('in the page on the %s', (_, report) => {
  const html = writeReport(report, { format: 'html', template: '<title>{{title}}</title>{{body}}' });
  expect(textOf(html).split(NAME).length).toBeGreaterThan(2);
  expect(html).not.toMatch(/<img src=x|<b>/);
  expect(html).not.toContain('\u001b');
});
