import { convertGame } from '../../core/chess/convert/convert';
import { GameRecordReader } from '../../core/chess/convert/gameRecord';
import { linesAsGames } from '../../core/chess/convert/lines';
import { MainLineReader, finalPosition, leftOut, writeUciLine } from '../../core/chess/convert/mainLine';
import type { MainLine } from '../../core/chess/convert/mainLine';
import { treesOf } from '../../core/chess/convert/trees';
import { title } from '../../core/chess/pgn/header';
import { PgnWriter } from '../../core/chess/pgn/write/writer';
import { writeEpd } from '../../core/chess/positions/epd';
import { START_FEN, startPosition, writeFen } from '../../core/chess/rules/fen';
import type { ChessLanguage, ChessOptions } from '../../core/chess/steps/language';
import type { GameEnd, GameVisitor } from '../../core/chess/tree/visitor';
import type { Problem } from '../../core/language/contract';
import {
  FILE_START,
  lineBreakOf,
  locator,
  placeIn,
  type Excerpt,
  type LineColumn,
} from '../../core/text/lines';
import { printable } from '../../core/text/printable';
import { chunksOf, gamesOf } from '../../node/files/chunks';
import { EXIT, usageFailure } from '../../node/files/failure';
import type { Source } from '../../node/files/source';
import { GAME_OPTION, RULE_OPTIONS, readingOptions } from '../chess/options';
import { pickGame } from '../chess/pickGame';
import type { Arguments, Command } from '../command';
import { printHtml, printPicture } from '../convert/pictures';
import { FILE_OPTIONS, languageFor } from '../gameFiles';
import { sourceFor } from '../input';
import { drained, stderr, stdout } from '../io/output';
import { ProgressLine } from '../io/progress';
import { json, locate, problemLine } from '../report';

const NO_TEXT: Excerpt = { text: '', origin: FILE_START };

const TARGETS = ['pgn', 'chess', 'uci', 'fen', 'epd', 'json', 'svg', 'png', 'gif', 'html'] as const;

type TargetFormat = (typeof TARGETS)[number];

const TARGETS_OF_OPTION: Readonly<Record<string, readonly TargetFormat[]>> = {
  lines: ['pgn'],
  ply: ['svg', 'png', 'gif'],
  flip: ['svg', 'png', 'gif', 'html'],
  worksheet: ['html'],
};

function targetOf(args: Arguments): TargetFormat {
  const target = args.choice('to', TARGETS) ?? (args.has('worksheet') ? 'html' : undefined);
  if (!target) throw usageFailure('--to is missing');
  for (const [name, targets] of Object.entries(TARGETS_OF_OPTION)) {
    if (args.has(name) && !targets.includes(target))
      throw usageFailure(`--${name} goes with --to ${targets.join(' or ')}`);
  }
  if (args.has('worksheet') && args.has('flip'))
    throw usageFailure('a worksheet shows each position from the side to move, so it takes no --flip');
  return target;
}

/** Converts game after game, and says each remark only once. */
class Converter {
  exitCode: number = EXIT.ok;
  private readonly said = new Set<string>();
  private readonly progress = new ProgressLine();
  private count = 0;

  constructor(
    private readonly path: string,
    private readonly language: ChessLanguage,
    private readonly options: ChessOptions,
    private readonly target: TargetFormat,
  ) {}

  /** A line for each game in the text. */
  printLines(games: Excerpt): void {
    if (this.target === 'json') {
      for (const { record } of this.visit(games, () => new GameRecordReader())) stdout.line(json(record));
    } else {
      for (const game of this.visit(games, () => new MainLineReader())) this.printLine(games, game);
    }
    this.progress.show(`${this.count} games`);
  }

  /** A base's games have no errors, so they need not be written as PGN and read again. */
  async printBase(source: Source): Promise<void> {
    const print = async <Game>(
      newVisitor: () => GameVisitor<Game>,
      printOne: (game: Game) => void,
    ): Promise<void> => {
      for await (const games of source.visit(newVisitor)) {
        if (stdout.isTerminal) this.progress.clear();
        for (const game of games) {
          printOne(game);
          this.count++;
        }
        this.progress.show(`${this.count} games`);
        await drained();
        if (stdout.isClosed) return;
      }
    };
    if (this.target === 'json')
      return print(
        () => new GameRecordReader(),
        ({ record }) => stdout.line(json(record)),
      );
    if (this.target !== 'pgn')
      return print(
        () => new MainLineReader(),
        (game) => this.printLine(NO_TEXT, game),
      );
    return print(
      () => new PgnWriter(),
      ({ writer }) => stdout.writeText(`${this.count > 0 ? '\n' : ''}${writer.text()}\n`),
    );
  }

  printGame(game: Excerpt, target: 'pgn' | 'chess'): void {
    if (!this.report(game, this.language.check(game.text, this.options).problems)) {
      const result = convertGame(this.language.id, game.text, this.options, target);
      if ('refusal' in result) this.refuse(game.origin, result.refusal);
      else stdout.writeText((this.count > 0 ? lineBreakOf(result.text) : '') + result.text);
      for (const note of 'notes' in result ? result.notes : []) this.said.add(note);
    }
    this.progress.show(`${++this.count} games`);
  }

  /** A game for each line of the tree. */
  async printEachLine(game: Excerpt): Promise<void> {
    if (this.report(game, this.language.check(game.text, this.options).problems)) return;
    for (const { tree, faults } of treesOf(this.language, game.text, this.options)) {
      if (faults.length > 0) this.refuse(game.origin, faults[0].message);
      for (const line of tree && faults.length === 0 ? linesAsGames(tree) : []) {
        stdout.writeText(`${this.count++ > 0 ? '\n' : ''}${line}\n`);
        await drained();
        if (stdout.isClosed) return;
      }
    }
    this.progress.show(`${this.count} lines`);
  }

  finish(): void {
    this.progress.clear();
    for (const note of this.said) stderr.line(`scoresheet: ${printable(note)}`);
  }

  private *visit<Game extends GameEnd>(games: Excerpt, newVisitor: () => GameVisitor<Game>): Generator<Game> {
    const onStray = (stray: Problem): void => void this.report(games, [stray]);
    for (const game of this.language.visit(games.text, this.options, newVisitor, onStray)) {
      this.report(games, game.problems);
      yield game;
      this.count++;
    }
  }

  /** Prints the errors, and returns true if there were any. */
  private report(excerpt: Excerpt, problems: readonly Problem[]): boolean {
    const errors = problems.filter(({ severity }) => severity === 'error');
    if (errors.length > 0 || stdout.isTerminal) this.progress.clear();
    for (const error of locate(excerpt, errors)) stderr.line(problemLine(stderr, this.path, error));
    if (errors.length > 0) this.exitCode = EXIT.invalid;
    return errors.length > 0;
  }

  private printLine({ text, origin }: Excerpt, game: MainLine): void {
    const { position, moves, extras, problems, start } = game;
    if (!position) {
      const variant = problems.find(({ code }) => code === 'unsupported-variant');
      if (variant) this.refuse(placeIn(origin, locator(text)(start)), variant.message);
      // The empty line keeps every later game on its own line number.
      return stdout.line();
    }
    if (this.target === 'fen') return stdout.line(writeFen(finalPosition(position, moves)));
    if (this.target === 'epd')
      return stdout.line(printable(writeEpd(finalPosition(position, moves), title(game))));
    stdout.line(writeUciLine(position, moves));
    if (this.language.id === 'pgn' && this.said.size === 0)
      for (const note of leftOut(extras)) this.said.add(note);
    if (position !== startPosition() && writeFen(position) !== START_FEN)
      this.said.add('A list of moves does not hold the set-up position.');
  }

  private refuse(origin: LineColumn, reason: string): void {
    this.progress.clear();
    stderr.line(
      printable(`scoresheet: cannot convert the game at ${this.path}:${origin.line + 1}. ${reason}`),
    );
    this.exitCode = EXIT.invalid;
  }
}

export const convert: Command = {
  usage: `FILE --to ${TARGETS.join('|')}`,
  summary:
    'Converts chess games. uci gives each main line, fen and epd each final position,\njson each game as a record, svg and png a diagram, gif an animation,\nand html a page that prints as a book.',
  options: {
    to: { value: 'FORMAT', help: TARGETS.join(', ') },
    lines: { help: 'pgn: a game for each line, with no variations; merge joins them again' },
    ply: { value: 'N', help: 'svg, png, gif: the position after N half-moves (default: the last)' },
    flip: { help: "svg, png, gif, html: draw from Black's side" },
    worksheet: { help: 'html: six positions to a page, then their answers' },
    ...GAME_OPTION,
    ...RULE_OPTIONS,
    ...FILE_OPTIONS,
  },
  remarks:
    'Exit codes: 0 done, 1 a game has an error or cannot be expressed, 64 wrong call,\n65 unusable input or too much for one html file, 66 unreadable file, 73 --out cannot be written.',
  async run(args) {
    const path = args.onlyFile();
    const target = targetOf(args);
    const ending = /\.(svg|png|gif|jpe?g|pdf)$/i.exec(args.text('out') ?? '')?.[1].toLowerCase();
    if (ending && ending !== target) throw usageFailure(`--to ${target} cannot write a .${ending} file`);
    const language = languageFor(path, args);
    if (!language.isChess) throw usageFailure(`only chess games convert, and ${path} is ${language.id}`);
    if (target === 'svg' || target === 'png' || target === 'gif')
      return printPicture(await sourceFor(path, args), language, args, target);
    if (target === 'html') return printHtml(await sourceFor(path, args), language, args);
    const number = args.integer('game', 1);
    const converter = new Converter(path, language, readingOptions(args), target);
    const isOneGame = number !== undefined || target === 'chess';
    const all = target === 'pgn' ? gamesOf : chunksOf;
    const source = await sourceFor(path, args);
    if (source.format?.isBase && !isOneGame && !args.has('lines')) {
      await converter.printBase(source).finally(() => converter.finish());
      return converter.exitCode;
    }
    for await (const part of isOneGame ? [await pickGame(source, language, number)] : all(source, language)) {
      if (args.has('lines')) await converter.printEachLine(part);
      else if (target === 'pgn' || target === 'chess') converter.printGame(part, target);
      else if (!('isOverflow' in part && part.isOverflow)) converter.printLines(part);
      await drained();
      if (stdout.isClosed) break;
    }
    converter.finish();
    return converter.exitCode;
  },
};
