import * as vscode from 'vscode';
import type { Refusal } from '../../../core/language/contract';
import type { ExplorerReply, NotableOrder } from '../../../server/src/database/protocol';
import type { CursorParams } from '../../../server/src/protocol';
import type { ToPage } from '../../messages';
import { StandingQuestion } from '../database/standingQuestion';
import type { Services } from '../services';

/** A position, and where the text has it. */
export interface Sighting {
  readonly fen: string;
  readonly params: CursorParams;
}

interface Question extends Sighting {
  readonly search: string;
  readonly order: NotableOrder;
}

/** Keeps the explorer on the position that the preview shows, for as long as its tab is in view. */
export class ExplorerFollower implements vscode.Disposable {
  private sighting?: Sighting;
  private asked?: string;
  private watch?: vscode.Disposable;
  private readonly listener: vscode.Disposable;
  private readonly question: StandingQuestion<Question, ExplorerReply | Refusal>;

  constructor(
    private readonly services: Services,
    post: (message: ToPage) => void,
  ) {
    this.question = new StandingQuestion(
      ({ params, search, order }, token) =>
        services.connection.request(
          'scoresheet/explore',
          { ...(this.sighting?.params ?? params), search, order },
          token,
        ),
      ({ fen }, reply) => post({ type: 'explorer', fen, reply }),
    );
    this.listener = services.memory.onDidRemember(() => this.ask());
  }

  /** With no position, it rests. */
  follow(sighting: Sighting | undefined): void {
    this.sighting = sighting;
    this.ask();
  }

  dispose(): void {
    this.follow(undefined);
    this.listener.dispose();
    this.watch?.dispose();
  }

  private ask(): void {
    const { tab, search = '', notableOrder: order = 'strongest' } = this.services.memory.state;
    const sighting = tab === 'explorer' ? this.sighting : undefined;
    const asked = sighting && JSON.stringify([sighting.fen, search, order]);
    if (asked === this.asked) return;
    this.asked = asked;
    this.watch ??= this.services.changes.onDidChange(() => this.question.repeat());
    this.question.set(sighting && { ...sighting, search, order });
  }
}
