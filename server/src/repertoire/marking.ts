// The games of a document, to choose from, and the edits that make some of them chapters.
import { shortTag } from '../../../core/chess/pgn/header';
import { pgnLanguage } from '../../../core/chess/pgn/language';
import { isUsualStart } from '../../../core/chess/rules/key';
import type { GameEnd, GameStart, GameVisitor, TagPair } from '../../../core/chess/tree/visitor';
import { markAsChapter, unmark } from '../../../core/repertoire/marking';
import { readRepertoireName } from '../../../core/repertoire/repertoire';
import { chapterTitle, pgnGamesOf, repertoireOf } from '../../../core/repertoire/tagged';
import { t } from '../../../core/text/l10n';
import { printable } from '../../../core/text/printable';
import type { Section } from '../../../workspace/documents/section';
import { fromEverySection, type Server } from '../lsp/server';
import type { GameChoice } from '../protocol/repertoire';

class ChoiceReader implements GameVisitor<GameChoice> {
  private readonly tags: TagPair[] = [];
  private moves = 0;
  private isUsualStart = false;

  constructor(private readonly section: Section) {}

  tag(name: string, value: string): void {
    this.tags.push({ name, value });
  }

  start({ position }: GameStart): void {
    this.isUsualStart = position !== undefined && isUsualStart(position);
  }

  move(): void {
    this.moves++;
  }

  end(end: GameEnd): GameChoice {
    const { tags, moves } = this;
    const isFinished = end.result !== '*';
    const details = [isFinished && end.result, shortTag({ tags }, 'Event'), shortTag({ tags }, 'Date')];
    return {
      range: this.section.rangeOf(end),
      title: printable(chapterTitle({ tags })),
      detail: printable(details.filter(Boolean).join(' · ')),
      white: shortTag({ tags }, 'White'),
      black: shortTag({ tags }, 'Black'),
      moves,
      repertoire: repertoireOf({ tags })?.name,
      looksPrepared: moves > 0 && this.isUsualStart && !isFinished,
    };
  }
}

function choicesIn(section: Section): GameChoice[] {
  const { language, text, options } = section.content;
  return language.isChess ? [...language.visit(text, options, () => new ChoiceReader(section))] : [];
}

export function serveMarking(server: Server): void {
  server.answer('scoresheet/gameChoices', 'document', async ({ uri }, context) => {
    const document = context.snapshot.documents.get(uri);
    return document
      ? { version: document.version, games: await fromEverySection(document, context, choicesIn) }
      : null;
  });

  server.answer(
    'scoresheet/markChapters',
    'document',
    async ({ uri, version, repertoire, games }, context) => {
      const document = context.snapshot.documents.get(uri);
      const name = readRepertoireName(repertoire)?.name;
      if (!name) return { refusal: t("A repertoire's name starts with white or black") };
      if (document?.version !== version || document.language !== pgnLanguage)
        return { refusal: t('The text has changed meanwhile, so nothing was written') };
      if (context.snapshot.leftOut.includes(uri))
        return { refusal: t('Save this text first: until then it is only for trying moves in') };
      const chosen = new Set(games);
      let count = 0;
      const edits = await fromEverySection(document, context, (section) =>
        (section.chess ? pgnGamesOf(section.chess) : []).flatMap((game) => {
          const isChosen = chosen.has(count++);
          const isChapter = repertoireOf(game)?.name === name;
          if (isChosen === isChapter) return [];
          return section.textEdits(isChosen ? markAsChapter(game, name) : unmark(game));
        }),
      );
      return { edits };
    },
  );
}
