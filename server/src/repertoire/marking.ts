// The games of a document, to choose from, and the edits that make some of them chapters.
import { pgnLanguage } from '../../../core/chess/pgn/language';
import { isUsualStart } from '../../../core/chess/rules/key';
import type { GameEnd, GameStart, GameVisitor, TagPair } from '../../../core/chess/tree/visitor';
import { shortTag } from '../../../core/chess/pgn/header';
import { markAsChapter, unmark } from '../../../core/repertoire/marking';
import { readRepertoireName } from '../../../core/repertoire/repertoire';
import { chapterTitle, pgnGamesOf, repertoireOf } from '../../../core/repertoire/tagged';
import { t } from '../../../core/text/l10n';
import { printable } from '../../../core/text/printable';
import { fromEverySection } from '../document/perSection';
import type { Section } from '../document/section';
import type { Session } from '../session';
import type { GameChoice } from './protocol';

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
  const { language, text, options } = section;
  return language.isChess ? [...language.visit(text, options, () => new ChoiceReader(section))] : [];
}

export function serveMarking(session: Session): void {
  session.answer('scoresheet/gameChoices', async ({ uri }, token) => {
    const document = session.documents.get(uri);
    return document
      ? { version: document.version, games: await fromEverySection(document, token, choicesIn) }
      : null;
  });

  session.answer('scoresheet/markChapters', async ({ uri, version, repertoire, games }, token) => {
    const [document, name] = [session.documents.get(uri), readRepertoireName(repertoire)?.name];
    if (!name) return { refusal: t("A repertoire's name starts with white or black") };
    if (document?.version !== version || document.language !== pgnLanguage)
      return { refusal: t('The text has changed meanwhile, so nothing was written') };
    if (session.database.leftOut.includes(uri))
      return { refusal: t('Save this text first: until then it is only for trying moves in') };
    const chosen = new Set(games);
    let count = 0;
    const edits = await fromEverySection(document, token, (section) =>
      (section.chess ? pgnGamesOf(section.chess) : []).flatMap((game) => {
        const [isChosen, isChapter] = [chosen.has(count++), repertoireOf(game)?.name === name];
        if (isChosen === isChapter) return [];
        return section.textEdits(isChosen ? markAsChapter(game, name) : unmark(game));
      }),
    );
    return { edits };
  });
}
