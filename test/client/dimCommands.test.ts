import { beforeEach, expect, test, vi } from 'vitest';
import { dimCommands } from '../../client/src/dimCommands';
import { AnswerHider } from '../../client/src/training/answerHider';
import { ColorThemeKind, user, window } from './fakeVscode';

vi.mock('vscode', () => import('./fakeVscode'));
beforeEach(() => user.reset());

function open(name, text) {
  const document = user.open(name, text);
  const hider = new AnswerHider();
  const shown = { document, hider, dimmed: [] };
  window.activeTextEditor.setDecorations = (_, ranges) => (shown.dimmed = ranges.map(document.getText));
  dimCommands(hider);
  return shown;
}

test('commands are dimmed, with braces that hold nothing else, and follow typing', () => {
  const shown = open('a.pgn', '1. e4 {Good [%eval\r\n0.3] [sic]} e5 { [%clk 0:01] [%tqu "a]"] } *');
  expect(shown.dimmed).toEqual(['[%eval\r\n0.3]', '{ [%clk 0:01] [%tqu "a]"] }']);
  shown.document.change('1. e4 {[%eval} *');
  expect(shown.dimmed).toEqual([]);
});

test('a high-contrast theme keeps its contrast', () => {
  const shown = open('a.pgn', '1. e4 {[%eval 0.3]} *');
  user.setTheme(ColorThemeKind.HighContrast);
  expect(shown.dimmed).toEqual([]);
});

test('only what is near the view is looked at', () => {
  const shown = open('a.pgn', `{[%first]}${'\n'.repeat(50_000)}{[%last]}`);
  expect(shown.dimmed).toEqual(['{[%first]}']);
  user.scrollTo(50_000);
  expect(shown.dimmed).toEqual(['{[%last]}']);
});

test('nor is all of a huge line', () => {
  const shown = open('a.pgn', `{[%first]}${' '.repeat(200_000)}{[%last]}`);
  window.activeTextEditor.visibleRanges = [
    { start: { line: 0, character: 0 }, end: { line: 1, character: 0 } },
  ];
  shown.document.change(shown.document.getText());
  expect(shown.dimmed).toEqual(['{[%first]}']);
});

test('nothing is dimmed in another language, or while training hides the text', () => {
  expect(open('a.txt', '{[%clk 0:01]}').dimmed).toEqual([]);
  const shown = open('a.pgn', '{[%cal Ge2e4]}');
  const { setDecorations } = window.activeTextEditor;
  const styles = new Map();
  window.activeTextEditor.setDecorations = (style, ranges) =>
    styles.set(style, ranges) && setDecorations(style, ranges);
  shown.hider.set(true);
  expect([...styles.values()]).toEqual([[], []]);
  shown.hider.set(false);
  expect(shown.dimmed).toEqual(['{[%cal Ge2e4]}']);
});
