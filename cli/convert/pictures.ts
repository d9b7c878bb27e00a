// The visual targets of `convert`: a diagram, an animation, a book and a worksheet.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { obstacleToPosition } from '../../core/chess/convert/obstacles';
import { facesBlack } from '../../core/chess/paper/headings';
import { LONGEST_TEXT, setOnPaper } from '../../core/chess/paper/paper';
import { PgnStep } from '../../core/chess/pgn/step';
import { EXPORT_SIZE, diagram } from '../../core/chess/steps/diagram';
import { framesOf } from '../../core/chess/steps/frames';
import type { ChessLanguage } from '../../core/chess/steps/language';
import type { Problem } from '../../core/language/contract';
import { FILE_START, type Excerpt } from '../../core/text/lines';
import { printable } from '../../core/text/printable';
import { EXIT, Failure, usageFailure } from '../../node/files/failure';
import type { Source } from '../../node/files/source';
import { readingOptions } from '../chess/options';
import { pickGame } from '../chess/pickGame';
import type { Arguments } from '../command';
import { STANDARD_INPUT } from '../input';
import { stderr, stdout } from '../io/output';
import { counted, locate, problemLine } from '../report';

/** Prints the errors and returns the exit code. */
function report(source: Source, excerpt: Excerpt, errors: readonly Problem[]): number {
  for (const error of locate(excerpt, errors)) stderr.line(problemLine(stderr, source.name, error));
  return errors.length > 0 ? EXIT.invalid : EXIT.ok;
}

function refusal({ name }: Source, reason: string, exitCode: number): Failure {
  return new Failure(`cannot convert ${name}. ${reason}`, exitCode);
}

export async function printPicture(
  source: Source,
  language: ChessLanguage,
  args: Arguments,
  format: 'svg' | 'png' | 'gif',
): Promise<number> {
  if (format !== 'svg' && stdout.isTerminal)
    throw usageFailure(`a terminal cannot show a ${format.toUpperCase()}: give --out NAME.${format}`);
  const ply = args.integer('ply', 0);
  const game = await pickGame(source, language, args.integer('game', 1));
  const analysis = language.analyze(game.text, readingOptions(args));
  const errors = analysis.problems.filter(({ severity }) => severity === 'error');
  const start = analysis.games.at(0)?.start;
  // Refuse a position after an error: the last valid one would be mistaken for the one requested.
  const isBeforeErrors = (end: number): boolean => errors.every((error) => error.start >= end);
  const isReached =
    start && ply !== undefined && ply <= start.lastIndex && isBeforeErrors(start.seek(ply).span.end);
  if (errors.length > 0 && !isReached) return report(source, game, errors);
  if (!start) throw refusal(source, 'There is no chess game here', EXIT.invalid);
  const obstacle = obstacleToPosition(analysis, { offset: start.span.end, index: 0 });
  if (obstacle) throw refusal(source, obstacle.message, EXIT.invalid);
  if (ply !== undefined && ply > start.lastIndex)
    throw usageFailure(`there is no ply ${ply}: the game has ${counted(start.lastIndex, 'ply', 'plies')}`);
  const step = start.seek(ply ?? start.lastIndex);
  const flipped = args.has('flip') || (start instanceof PgnStep && facesBlack(start.game));
  if (format === 'svg') {
    stdout.line(diagram(step.scene(), { size: EXPORT_SIZE, title: step.caption(), flipped }));
    return EXIT.ok;
  }
  const drawn = framesOf(step, format, flipped);
  if ('refusal' in drawn) throw refusal(source, `${drawn.refusal}: end it sooner with --ply`, EXIT.data);
  const { painter } = await import('../../node/pictures/painter');
  stdout.writeBytes(await painter.paint(format, drawn.frames));
  return EXIT.ok;
}

/** Reads no further than the limit. */
async function wholeFile(source: Source): Promise<Excerpt> {
  let text = '';
  for await (const block of source.blocks()) {
    text += block;
    if (text.length > LONGEST_TEXT) break;
  }
  return { text, origin: FILE_START };
}

export async function printHtml(source: Source, language: ChessLanguage, args: Arguments): Promise<number> {
  const number = args.integer('game', 1);
  const games = number === undefined ? await wholeFile(source) : await pickGame(source, language, number);
  const paper = setOnPaper(language, games.text, readingOptions(args), {
    format: args.has('worksheet') ? 'worksheet' : 'book',
    template: readFileSync(join(__dirname, 'paper.html'), 'utf8'),
    title: source.name === STANDARD_INPUT ? 'Chess' : basename(source.name).replace(/(\.pgn)?\.\w+$/i, ''),
    flipped: args.has('flip'),
  });
  if ('refusal' in paper) {
    if (!paper.isOverLimit) throw refusal(source, paper.refusal, EXIT.invalid);
    throw refusal(source, `${paper.refusal}: take fewer with --game or with scoresheet find`, EXIT.data);
  }
  stdout.writeText(paper.text);
  for (const note of paper.notes) stderr.line(`scoresheet: ${printable(note)}`);
  return report(source, games, paper.errors);
}
